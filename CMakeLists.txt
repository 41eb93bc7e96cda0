cmake_minimum_required(VERSION 3.25)
project(minowell VERSION 0.1.0 LANGUAGES CXX)

option(MINOWELL_WINDOW "Build the window, which needs SDL2" ON)
option(MINOWELL_TESTS "Build the tests, the benchmarks and the tuner" OFF)
option(MINOWELL_FUZZ "Link the fuzzers, which needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Wnon-virtual-dtor
                    -Wimplicit-fallthrough -Wno-missing-field-initializers)

find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
include(cmake/embed.cmake)
add_subdirectory(src)

if(MINOWELL_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(tools)
endif()
