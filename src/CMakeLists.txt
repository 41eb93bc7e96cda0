find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_path(tomlplusplus_INCLUDE_DIR toml++/toml.h REQUIRED) # Used as headers alone.

# The layers, from the bottom up. An include that runs against this table fails the build.
minowell_layer(base HEADERS "fmt|toml..|utf8proc" PUBLIC fmt::fmt PkgConfig::utf8proc)
minowell_layer(engine)
minowell_layer(sound)
minowell_layer(platform USES base PUBLIC Threads::Threads ${MINOWELL_SYSTEM_LIBRARIES})

minowell_layer(movegen USES engine)
minowell_layer(planner USES base movegen)
minowell_layer(rules USES base engine HEADERS fmt)
minowell_layer(settings USES rules HEADERS fmt)
minowell_layer(fumen USES base movegen HEADERS fmt)
minowell_layer(scenario USES rules fumen HEADERS "fmt|nlohmann" PRIVATE nlohmann_json::nlohmann_json)
minowell_layer(replay USES rules HEADERS "fmt|zlib" PRIVATE ZLIB::ZLIB)
minowell_layer(bot USES planner replay platform HEADERS "fmt|nlohmann" PRIVATE nlohmann_json::nlohmann_json)
minowell_layer(online USES bot HEADERS fmt)
minowell_layer(analysis USES bot fumen HEADERS "fmt|nlohmann" PRIVATE nlohmann_json::nlohmann_json)
minowell_layer(training USES analysis scenario HEADERS fmt)
minowell_layer(store USES training settings HEADERS "fmt|sqlite3" PRIVATE SQLite::SQLite3)

minowell_layer(view USES base engine)
minowell_layer(present USES view store sound online HEADERS fmt)
minowell_layer(ui USES present)
minowell_layer(session USES ui HEADERS fmt)
minowell_layer(app USES session HEADERS fmt)

minowell_layer(paint USES view HEADERS fmt)
minowell_layer(graphical USES app paint HEADERS "fmt|png")
if(EMSCRIPTEN)
  minowell_layer(browser USES graphical HEADERS "fmt|emscripten")
else()
  minowell_layer(window USES graphical HEADERS "fmt|SDL")
  minowell_layer(terminal USES app HEADERS "fmt|utf8proc")
  minowell_layer(network USES online store HEADERS "fmt|boost" PRIVATE Boost::headers ${MINOWELL_NETWORK_LIBRARIES})
  minowell_layer(cli USES terminal window network HEADERS "fmt|CLI" PRIVATE CLI11::CLI11)
endif()

minowell_embed(minowell_rules default_rule_files rules/defaults.toml)
minowell_embed(minowell_rules built_in_rule_files rules/modern.toml rules/league.toml rules/tower.toml rules/pivot.toml
               rules/paper.toml rules/morph.toml rules/dos.toml rules/classic.toml rules/master.toml)
minowell_embed(minowell_training built_in_opener_files openers/tki.toml openers/dt-cannon.toml openers/perfect-clear.toml
               openers/mko.toml openers/albatross.toml openers/hachispin.toml openers/pelican.toml)
minowell_embed(minowell_planner network_files assets/networks/t_spin.net assets/networks/all_spin.net)
minowell_embed(minowell_base translation_files po/zh.po po/vi.po)
target_include_directories(minowell_base SYSTEM PRIVATE "${tomlplusplus_INCLUDE_DIR}")
set_source_files_properties(base/toml_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  # The page is built for size, except for the bot's search.
  foreach(layer IN ITEMS movegen planner)
    target_compile_options(minowell_${layer} PRIVATE -O2)
  endforeach()
  target_link_libraries(minowell_graphical PRIVATE PNG::PNG)
  add_executable(minowell browser/entry/bindings.cpp)
  target_link_libraries(minowell PRIVATE minowell_browser)
  minowell_shrink(minowell)
  return()
endif()

# These layers have no hot loop, and compile in three quarters of the time like this.
foreach(layer IN ITEMS settings scenario training store ui app graphical network cli)
  target_compile_options(minowell_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

# A player's first build parses the common library headers only once. The test builds do not, so that they notice a
# missing include.
if(NOT MINOWELL_TESTS AND UNIX)
  target_precompile_headers(minowell_fumen PRIVATE <algorithm> <chrono> <filesystem> <functional> <future> <map>
                            <memory> <ranges> <set> <span> <variant> <vector> <fmt/format.h>)
  foreach(layer IN ITEMS rules settings scenario replay bot online analysis training store view present ui session app paint graphical terminal)
    target_precompile_headers(minowell_${layer} REUSE_FROM minowell_fumen)
  endforeach()
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Debug" AND CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize")
  # Checking each reference to their thousands of inlined temporaries takes minutes. The other checks stay.
  set_property(SOURCE movegen/generator.cpp movegen/kernel.cpp PROPERTY COMPILE_OPTIONS -O1
               -fno-sanitize-address-use-after-scope -fno-sanitize=null,alignment,object-size,pointer-overflow,vptr)
endif()

if(MINOWELL_WINDOW)
  target_link_libraries(minowell_window PUBLIC ${MINOWELL_WINDOW_LIBRARIES})
  target_link_libraries(minowell_graphical PRIVATE ${MINOWELL_WINDOW_LIBRARIES})
  # The names of Xlib would clash with the rest of the unity file.
  set_source_files_properties(window/posix/window_system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  minowell_embed(minowell_window font_files assets/fonts/regular.otf assets/fonts/bold.otf assets/fonts/fixed.otf)
else()
  set_property(TARGET minowell_window PROPERTY SOURCES window/absent/window.cpp)
  set_source_files_properties(graphical/skin_file.cpp PROPERTIES HEADER_FILE_ONLY ON) # It needs libpng.
endif()

target_compile_definitions(minowell_network PRIVATE BOOST_BEAST_USE_STD_STRING_VIEW BOOST_ASIO_NO_DEPRECATED)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=thread")
  # GCC's thread sanitizer cannot model Asio's fences. Without them it can only report more races, and not fewer.
  target_compile_definitions(minowell_network PRIVATE BOOST_ASIO_DISABLE_FENCED_BLOCK)
endif()
target_compile_definitions(minowell_cli PRIVATE MINOWELL_VERSION="${PROJECT_VERSION}")
add_executable(minowell main.cpp)
target_link_libraries(minowell PRIVATE minowell_cli)
