find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# minowell_tests(NAME LABEL FOLDERS ... LINK ...) makes one program from the files of those folders.
function(minowell_tests name label)
  cmake_parse_arguments(arg "" "" "FOLDERS;LINK" ${ARGN})
  add_executable(${name})
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/${MINOWELL_SYSTEM}/*.cpp")
    target_sources(${name} PRIVATE ${sources})
  endforeach()
  target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_definitions(${name} PRIVATE MINOWELL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Optimising the tests' own code would cost more time than it saves.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES LABELS ${label} ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

if(WIN32)
  # What may differ there: the system, the files, and the compiler's code for rules, replays and vectors.
  minowell_tests(windows_tests program FOLDERS platform store movegen LINK minowell_terminal nlohmann_json::nlohmann_json)
  target_sources(windows_tests PRIVATE scenario/conformance_test.cpp replay/codec_test.cpp terminal/windows/console_test.cpp)
  set_source_files_properties(terminal/windows/console_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_options(windows_tests PRIVATE -Wa,-mbig-obj) # Its unity file has over 32,768 sections.
  return()
endif()

add_test(NAME Layers.AnIncludeAgainstThemIsRefused COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")

find_package(rapidcheck REQUIRED)

# An independent terminal, to read what the game's escape codes really draw.
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
add_library(minowell_emulator STATIC harness/emulator.cpp)
target_include_directories(minowell_emulator PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(minowell_emulator PUBLIC minowell_base minowell_engine PRIVATE PkgConfig::vterm)

# The engine's tests take only the rule library from the store. Linking all of it would have their sanitized build compile
# the bot, the analysis and the training too.
minowell_tests(engine_tests engine FOLDERS engine LINK minowell_scenario minowell_replay minowell_platform rapidcheck)
target_sources(engine_tests PRIVATE ../src/store/rule_library.cpp ../src/store/player_files.cpp)
minowell_tests(unit_tests unit
               FOLDERS platform movegen planner rules fumen scenario replay bot online network analysis training store sound app graphical terminal
               LINK minowell_terminal minowell_network minowell_graphical minowell_emulator nlohmann_json::nlohmann_json rapidcheck)

# What starts real programs and watches them, for the end-to-end tests and the benchmarks.
add_library(minowell_harness STATIC harness/process.cpp)
target_include_directories(minowell_harness PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(minowell_harness PUBLIC MINOWELL_PROGRAM="$<TARGET_FILE:minowell>")
target_link_libraries(minowell_harness PUBLIC minowell_store)
add_dependencies(minowell_harness minowell)

minowell_tests(cli_tests program FOLDERS cli LINK minowell_harness minowell_online minowell_emulator nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE MINOWELL_MINIMAL="$<TARGET_FILE:minimal>")
add_dependencies(cli_tests minimal)

if(MINOWELL_WINDOW)
  pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11 xtst xscrnsaver)
  target_sources(minowell_harness PRIVATE harness/desktop.cpp)
  target_link_libraries(minowell_harness PRIVATE PkgConfig::x11)
  minowell_tests(window_tests program FOLDERS window LINK minowell_window minowell_harness)
endif()

# Only the fuzz preset has libFuzzer's main. Elsewhere they are still compiled, and so linted.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
if(MINOWELL_FUZZ)
  add_custom_target(fuzzers)
  foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} "${source}")
    target_include_directories(fuzz_${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(fuzz_${name} PRIVATE minowell_terminal -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
  endforeach()
else()
  add_library(fuzzers OBJECT ${fuzzers})
  set_target_properties(fuzzers PROPERTIES UNITY_BUILD OFF)
  target_include_directories(fuzzers PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(fuzzers PRIVATE minowell_terminal)
endif()
