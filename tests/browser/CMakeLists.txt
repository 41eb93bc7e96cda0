# The engine alone, for the test that compares its results in a browser with the native program's.
add_executable(conformance conformance.cpp)
target_link_libraries(conformance PRIVATE minowell_present)
minowell_shrink(conformance)
