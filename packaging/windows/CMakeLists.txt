# The program's icon, version and manifest, and the zip.
set(pictures "")
foreach(size 16 32 48 256)
  add_custom_command(OUTPUT ${size}.png DEPENDS ../minowell.svg
                     COMMAND rsvg-convert -w ${size} -o ${size}.png "${CMAKE_CURRENT_SOURCE_DIR}/../minowell.svg")
  list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT minowell.ico DEPENDS ${pictures} COMMAND icotool --create -o minowell.ico ${pictures})

configure_file(minowell.rc.in minowell.rc @ONLY)
add_library(resources OBJECT minowell.rc minowell.ico)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
target_include_directories(resources PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/minowell.rc" PROPERTIES OBJECT_DEPENDS
                            "${CMAKE_CURRENT_BINARY_DIR}/minowell.ico;${CMAKE_CURRENT_SOURCE_DIR}/minowell.manifest")
target_link_libraries(minowell PRIVATE resources)

install(TARGETS minowell DESTINATION .)
include(../manual.cmake)
install_manual(manual)
# Everything that is linked into the program.
install(FILES ../../LICENSE DESTINATION licences RENAME minowell.txt)
install(FILES ../../assets/fonts/LICENSE DESTINATION licences RENAME fonts.txt)
install(DIRECTORY ../../build/mingw/licences DESTINATION . PATTERN googletest.txt EXCLUDE)
foreach(package libtomlplusplus-dev libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows-x64)
set(CPACK_STRIP_FILES ON)
include(CPack)
