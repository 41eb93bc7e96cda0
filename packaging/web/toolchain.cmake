# Builds for the browser with the Emscripten on the path, against the libraries in build/wasm.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
cmake_path(SET MINOWELL_LIBRARIES NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build/wasm")
list(APPEND CMAKE_FIND_ROOT_PATH "${MINOWELL_LIBRARIES}")
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
