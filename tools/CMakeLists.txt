file(GLOB tuner_sources CONFIGURE_DEPENDS tuner*.cpp)
add_executable(tuner ${tuner_sources})
target_link_libraries(tuner PRIVATE minowell_planner minowell_rules fmt::fmt Threads::Threads)
