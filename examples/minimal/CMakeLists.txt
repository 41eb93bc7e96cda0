add_executable(minimal minimal.cpp)
target_link_libraries(minimal PRIVATE minowell_rules minowell_engine)
if(NOT MINOWELL_TESTS) # A player's build leaves it out. Ask for it with --target minimal.
  set_target_properties(minimal PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
