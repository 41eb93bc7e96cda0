# What the build does differently for Linux.
set(MINOWELL_SYSTEM posix)

find_package(OpenSSL REQUIRED)
set(MINOWELL_NETWORK_LIBRARIES OpenSSL::SSL)
if(MINOWELL_WINDOW)
  pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_ttf>=2.20 libpng>=1.6 fontconfig x11 xscrnsaver)
  set(MINOWELL_WINDOW_LIBRARIES PkgConfig::sdl)
endif()
set(MINOWELL_PACKAGING packaging/linux)
