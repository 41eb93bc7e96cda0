# minowell_embed(TARGET FUNCTION FILE...) compiles files into TARGET, as
#   std::span<const EmbeddedFile> minowell::FUNCTION();
# At build time this same file runs as a script, and writes that source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(minowell_embed target function)
    set(output "${PROJECT_BINARY_DIR}/embedded/${function}.cpp")
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE files)
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-Dfunction=${function}" "-Dfiles=${files}" "-Doutput=${output}"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    # It is a library of its own, so that nothing but the link waits for it.
    add_library(${function} STATIC "${output}")
    set_target_properties(${function} PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS -Wno-overlength-strings
                                                 INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE ${function})
  endfunction()
  return()
endif()

set(entries "")
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  file(SIZE "${file}" size)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${output}" "#include \"base/embedded.hpp\"
namespace minowell {
std::span<const EmbeddedFile> ${function}() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}
")
