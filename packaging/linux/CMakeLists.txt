# What `cmake --install` puts where, and the Debian package of the same.
include(GNUInstallDirs)
set(share "${CMAKE_INSTALL_DATADIR}")

install(TARGETS minowell)
# Debian looks for a game in games/, but that is not on the PATH of root, or of a service that runs `minowell serve`.
file(CREATE_LINK "../${CMAKE_INSTALL_BINDIR}/minowell" "${CMAKE_CURRENT_BINARY_DIR}/minowell" SYMBOLIC)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/minowell" DESTINATION games)
install(FILES completion.bash DESTINATION "${share}/bash-completion/completions" RENAME minowell)
install(FILES completion.fish DESTINATION "${share}/fish/vendor_completions.d" RENAME minowell.fish)
# Debian's zsh reads only the second under /usr; other systems, and Debian under /usr/local, only the first.
foreach(folder site-functions vendor-completions)
  install(FILES completion.zsh DESTINATION "${share}/zsh/${folder}" RENAME _minowell)
endforeach()

function(install_compressed file folder)
  cmake_path(GET file FILENAME name)
  set(compressed "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
  add_custom_command(OUTPUT "${compressed}" DEPENDS "${file}" COMMAND gzip -9nc "${file}" > "${compressed}")
  add_custom_target(compressed_${name} DEPENDS "${compressed}")
  add_dependencies(minowell compressed_${name})
  install(FILES "${compressed}" DESTINATION "${folder}")
endfunction()

set(CPACK_PACKAGE_CONTACT "minowell <minowell@minowell.invalid>" CACHE STRING "Who answers for the package")
configure_file(changelog.in changelog)
install_compressed("${CMAKE_CURRENT_BINARY_DIR}/changelog" "${CMAKE_INSTALL_DOCDIR}")
install_compressed("${CMAKE_CURRENT_SOURCE_DIR}/minowell.6" "${CMAKE_INSTALL_MANDIR}/man6")

if(MINOWELL_WINDOW)
  install(FILES minowell.desktop DESTINATION "${share}/applications")
  install(FILES ../minowell.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
  install(FILES org.minowell.minowell.metainfo.xml DESTINATION "${share}/metainfo")
  install(FILES minowell.xml DESTINATION "${share}/mime/packages")
endif()

# `minowell serve` looks for the web page here. It is installed only if `./package web` has made it.
install(DIRECTORY "${PROJECT_SOURCE_DIR}/dist/web" DESTINATION "${share}/minowell" OPTIONAL)

include(../manual.cmake)
install_manual("${CMAKE_INSTALL_DOCDIR}")
file(READ ../../LICENSE our_licence)
file(READ ../../assets/fonts/LICENSE font_licence)
file(GENERATE OUTPUT copyright CONTENT "${our_licence}\nThe fonts in the program:\n\n${font_licence}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION
    "The games of five tutorials on programming a falling-block game in C or C++:
tower (for EasyX), pivot (for the Windows console), paper (for MFC), morph
(for plain C) and dos (for DOS). The Inside view steps through a game's array,
rotations and line clears. It also plays the 1989 console game and the game as
it is played today, in a window or in a terminal, in English, Chinese and
Vietnamese. Every game is kept, with its replay. A bot is an opponent at five
levels, gives hints and reviews your games.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
include(CPack)
