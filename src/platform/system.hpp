#pragma once

#include <chrono>
#include <ctime>
#include <filesystem>
#include <string>
#include <vector>

// What the game needs from an operating system. Each system has a folder that provides it.
namespace minowell::platform {

/// The first thing that `main` does.
void prepare_process();
/// Those after the program's name, in UTF-8.
std::vector<std::string> arguments(int argc, char** argv);

int process_id();
bool process_exists(int id);

/// An environment variable, or nothing if it is not set.
std::string environment(const char* name);

/// Where the player's settings and rule files live. It need not exist.
std::filesystem::path config_folder();
/// The same for the records and the unfinished games.
std::filesystem::path data_folder();

/// The language of the system's own menus, as in "zh-CN", where that is not kept in locale variables.
std::string desktop_locale();

/// Returns the C library's name for the locale's encoding, such as "UTF-8". It is empty if that locale is not
/// installed.
std::string locale_encoding();

/// A steady clock that also runs while the machine sleeps, so that a sleep can be noticed.
std::chrono::nanoseconds uptime();
/// The same, as coarsely as inputs are stamped.
inline std::chrono::milliseconds uptime_ms() {
  return std::chrono::floor<std::chrono::milliseconds>(uptime());
}

/// In the player's time zone.
std::tm local_time(std::time_t time);

/// The window systems that this process has been told of, by SDL's names with commas between. Empty
/// if there is none.
std::string window_systems();

/// Closes a console that the system opened only because the game was started from the desktop.
void close_unwanted_console();

bool errors_go_to_a_terminal();
/// To standard error, even if that has been closed; or in a dialog, for a program that never had one.
void report_error(const std::string& line);

/// Whether a window is worth drawing with the graphics card.
bool has_graphics_card();

}  // namespace minowell::platform
