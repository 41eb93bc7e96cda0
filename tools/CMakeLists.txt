file(GLOB tuner_sources CONFIGURE_DEPENDS tuner*.cpp)
add_executable(tuner ${tuner_sources})
target_link_libraries(tuner PRIVATE minowell_planner fmt::fmt Threads::Threads)
