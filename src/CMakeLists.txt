# One library for each folder, from the bottom layer up. Each links only to layers before it.
function(minowell_layer name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(minowell_${name} STATIC ${sources})
  target_include_directories(minowell_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(minowell_${name} ${ARGN})
endfunction()

find_package(CLI11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(tomlplusplus_INCLUDE_DIR toml++/toml.h REQUIRED) # Used as headers alone.
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

minowell_layer(engine)
minowell_layer(movegen PUBLIC minowell_engine)
if(CMAKE_BUILD_TYPE STREQUAL "Debug" AND CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize")
  # Checking each reference to their thousands of inlined temporaries takes minutes. The other checks stay.
  set_property(SOURCE movegen/kernel.cpp movegen/tall_plane.cpp PROPERTY COMPILE_OPTIONS -O1
               -fno-sanitize-address-use-after-scope -fno-sanitize=null,alignment,object-size,pointer-overflow,vptr)
endif()
minowell_layer(planner PUBLIC minowell_movegen)

minowell_layer(formats PUBLIC minowell_movegen fmt::fmt PkgConfig::utf8proc PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(minowell_formats SYSTEM PRIVATE "${tomlplusplus_INCLUDE_DIR}")
set_source_files_properties(formats/toml_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
minowell_embed(minowell_formats default_rule_files rules/defaults.toml)
minowell_embed(minowell_formats built_in_rule_files rules/modern.toml rules/classic.toml rules/tower.toml
               rules/pivot.toml rules/paper.toml rules/morph.toml rules/dos.toml)
minowell_embed(minowell_formats translation_files po/zh.po po/vi.po)

minowell_layer(platform PUBLIC Threads::Threads)
minowell_layer(replay PUBLIC minowell_formats PRIVATE ZLIB::ZLIB)
minowell_layer(store PUBLIC minowell_replay minowell_platform
               PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json)
minowell_layer(bot PUBLIC minowell_planner minowell_replay minowell_platform PRIVATE nlohmann_json::nlohmann_json)
minowell_layer(sound)
minowell_layer(app PUBLIC minowell_store minowell_bot minowell_sound)
minowell_layer(terminal PUBLIC minowell_app)

if(MINOWELL_WINDOW)
  pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_ttf>=2.20 fontconfig)
  minowell_layer(window PUBLIC minowell_app PkgConfig::sdl Threads::Threads)
  minowell_embed(minowell_window font_files assets/fonts/regular.otf assets/fonts/bold.otf assets/fonts/fixed.otf)
else()
  add_library(minowell_window STATIC window/absent/window.cpp)
  target_link_libraries(minowell_window PUBLIC minowell_app)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(minowell ${cli_sources})
target_link_libraries(minowell PRIVATE minowell_terminal minowell_window CLI11::CLI11)
target_compile_definitions(minowell PRIVATE MINOWELL_VERSION="${PROJECT_VERSION}")
