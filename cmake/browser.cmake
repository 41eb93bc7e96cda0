# What the build does differently for the browser. Emscripten's files are POSIX's, though they live in memory.
set(MINOWELL_SYSTEM posix)
# The page is smaller without run-time type information, which nothing here uses.
add_compile_options(-msimd128 -fwasm-exceptions -fexperimental-library -fno-rtti)
add_compile_definitions(FMT_HEADER_ONLY EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
include_directories(SYSTEM "${MINOWELL_LIBRARIES}/include")
add_link_options(-O1 -fwasm-exceptions -fexperimental-library -fno-rtti -lembind --no-entry -Wl,--strip-all,--compress-relocations
                 -sEXPORT_ES6 -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
                 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sGLOBAL_BASE=1024 -sASSERTIONS=0)

# Emscripten runs binaryen only above -O1, and then names features that conda-forge's binaryen is too old to know. So the
# link stays at -O1, and minowell_shrink(TARGET) runs binaryen afterwards. GLOBAL_BASE keeps the low memory unused.
execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
function(minowell_shrink target)
  set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
  list(TRANSFORM features PREPEND --enable-)
  set(program "${PROJECT_BINARY_DIR}/${target}.wasm")
  add_custom_command(TARGET ${target} POST_BUILD COMMAND "${binaryen}/bin/wasm-opt" -Oz --low-memory-unused ${features}
                     "${program}" -o "${program}" VERBATIM)
endfunction()

# These libraries are headers alone here, or are not needed.
foreach(library IN ITEMS fmt::fmt nlohmann_json::nlohmann_json Threads::Threads PkgConfig::utf8proc PNG::PNG)
  add_library(${library} INTERFACE IMPORTED)
endforeach()
target_link_libraries(PkgConfig::utf8proc INTERFACE "${MINOWELL_LIBRARIES}/lib/libutf8proc.a")
target_link_libraries(PNG::PNG INTERFACE "${MINOWELL_LIBRARIES}/lib/libpng16.a" "${MINOWELL_LIBRARIES}/lib/libz.a")
