find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(engine_bench engine_bench.cpp)
target_link_libraries(engine_bench PRIVATE minowell_store benchmark::benchmark_main)

add_executable(bot_bench bot_bench.cpp)
target_link_libraries(bot_bench PRIVATE minowell_bot minowell_harness)

add_executable(analysis_bench analysis_bench.cpp)
target_link_libraries(analysis_bench PRIVATE minowell_store nlohmann_json::nlohmann_json)
target_include_directories(analysis_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(analysis_bench PRIVATE MINOWELL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(perft_bench perft_bench.cpp)
target_link_libraries(perft_bench PRIVATE minowell_harness minowell_movegen)

add_executable(server_bench server_bench.cpp)
target_link_libraries(server_bench PRIVATE minowell_harness minowell_network)

add_executable(store_bench store_bench.cpp)
target_link_libraries(store_bench PRIVATE minowell_harness minowell_emulator)

add_executable(terminal_bench terminal_bench.cpp)
target_link_libraries(terminal_bench PRIVATE minowell_harness)

if(MINOWELL_WINDOW)
  add_executable(window_bench window_bench.cpp)
  target_link_libraries(window_bench PRIVATE minowell_harness)

  add_executable(frame_bench frame_bench.cpp)
  target_link_libraries(frame_bench PRIVATE minowell_harness minowell_window)
  target_compile_definitions(frame_bench PRIVATE MINOWELL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
