# What the build does differently for Windows.
set(MINOWELL_SYSTEM windows)
add_compile_definitions(WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 UTF8PROC_STATIC SDL_MAIN_HANDLED)
set(MINOWELL_SYSTEM_LIBRARIES winmm)
set(MINOWELL_NETWORK_LIBRARIES ws2_32 mswsock iphlpapi)

if(MINOWELL_WINDOW)
  # Not through pkg-config, whose flags would make it a program with no console.
  find_package(SDL2 2.24 REQUIRED)
  find_package(SDL2_ttf 2.20 REQUIRED)
  find_package(PNG 1.6 REQUIRED)
  set(MINOWELL_WINDOW_LIBRARIES SDL2_ttf::SDL2_ttf-static SDL2::SDL2-static PNG::PNG ZLIB::ZLIB)
endif()
set(MINOWELL_PACKAGING packaging/windows)
