# minowell_layer(NAME [USES LAYER...] [HEADERS REGEX] [PUBLIC|PRIVATE LIBRARY...]) makes the library
# minowell_NAME from the folder NAME, and from its subfolder for the operating system.
#
# The build fails if a file there includes
#   - a header of a layer that this one does not use, directly or through another;
#   - a library's header that does not match HEADERS;
#   - an operating system's header, unless the file is in that system's subfolder.
# For that check this same file runs as a script.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(minowell_layer name)
    cmake_parse_arguments(arg "" HEADERS "USES;PUBLIC;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    file(GLOB system_sources CONFIGURE_DEPENDS "${name}/${MINOWELL_SYSTEM}/*.cpp")
    if(WIN32) # The macros of <windows.h> would reach the rest of the unity file.
      set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    add_library(minowell_${name} STATIC ${sources} ${system_sources})
    target_include_directories(minowell_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(minowell_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    set(reach ${name})
    foreach(lower IN LISTS arg_USES) # It must exist already, so there can be no cycle.
      target_link_libraries(minowell_${name} PUBLIC minowell_${lower})
      get_target_property(its_reach minowell_${lower} MINOWELL_REACH)
      list(APPEND reach ${its_reach})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_target_properties(minowell_${name} PROPERTIES MINOWELL_REACH "${reach}")

    # The check is a target of its own. As a step of the library, it would make the library's sources wait
    # until all lower layers were built.
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${name}/*.[ch]pp")
    add_custom_command(
      OUTPUT ${name}.checked
      COMMAND "${CMAKE_COMMAND}" "-Dfolder=${CMAKE_CURRENT_SOURCE_DIR}/${name}" "-Dreach=${reach}"
              "-Dlibraries=${arg_HEADERS}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMAND "${CMAKE_COMMAND}" -E touch ${name}.checked
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Checking the includes of ${name}"
      VERBATIM)
    add_custom_target(minowell_${name}_includes DEPENDS ${name}.checked)
    add_dependencies(minowell_${name} minowell_${name}_includes)
  endfunction()
  return()
endif()

cmake_minimum_required(VERSION 3.25)
file(GLOB_RECURSE files "${folder}/*.[ch]pp")
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH parent)
  cmake_path(GET parent FILENAME system)
  file(STRINGS "${file}" lines ENCODING UTF-8 REGEX "^ *# *include *[\"<]")
  foreach(line IN LISTS lines)
    set(cause "")
    string(REGEX MATCH "[\"<]([a-z]+)/(([a-z]+)/)?[a-z0-9_]+\\.hpp" ours "${line}")
    if(ours AND IS_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/../src/${CMAKE_MATCH_1}")
      if(NOT CMAKE_MATCH_1 IN_LIST reach)
        set(cause "that layer is not below this one")
      elseif(CMAKE_MATCH_3 AND NOT CMAKE_MATCH_3 STREQUAL system)
        set(cause "that header is for one operating system")
      endif()
    elseif(NOT line MATCHES "<(.+)>")
      set(cause "our headers are named from src/")
    elseif(NOT CMAKE_MATCH_1 MATCHES "^([a-z_]+$|(${libraries})[/._])" AND NOT system MATCHES "^(posix|windows)$")
      set(cause "this layer does not use that library, or it is for one operating system")
    endif()
    if(cause)
      message(SEND_ERROR " ${file}: ${line}: ${cause}")
    endif()
  endforeach()
endforeach()
