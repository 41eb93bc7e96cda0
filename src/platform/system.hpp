#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <random>
#include <string>
#include <vector>

// This header declares what the game needs from the operating system. The posix and windows folders each
// implement it.

namespace minowell::platform {

/// Sets up the process. `main` must call it before anything else.
void prepare_process();
/// Returns the command-line arguments after the program's name, in UTF-8.
std::vector<std::string> arguments(int argc, char** argv);

int process_id();
bool process_exists(int id);

/// Returns a number that cannot be foretold.
inline std::uint64_t random_number() {
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

/// Returns an environment variable, or an empty string if it is not set.
std::string environment(const char* name);

/// Returns the folder for the player's settings and rule files. It need not exist.
std::filesystem::path config_folder();
/// Returns the folder for the records and the unfinished games. It need not exist.
std::filesystem::path data_folder();

/// Returns the language of the system's own menus, such as "zh-CN". It is empty on systems that keep the
/// language in the locale variables.
std::string desktop_locale();

/// Returns the C library's name for the locale's encoding, such as "UTF-8". It is empty if that locale is not
/// installed.
std::string locale_encoding();

/// Reads a monotonic clock that keeps running while the machine sleeps, so that the game can notice a sleep.
std::chrono::nanoseconds uptime();
/// Reads that clock in whole milliseconds, the resolution of input timestamps.
inline std::chrono::milliseconds uptime_ms() {
  return std::chrono::floor<std::chrono::milliseconds>(uptime());
}

/// Converts a time to the player's time zone.
std::tm local_time(std::time_t time);

/// Returns the window systems that the environment offers, as a comma-separated list of SDL's driver names.
/// It is empty if there is none.
std::string window_systems();

/// Closes a console that the system opened only because the game was started from the desktop.
void close_unwanted_console();

bool errors_go_to_a_terminal();
/// Writes a line to standard error, and is safe to call even if that has been closed. A program that never
/// had a standard error shows a dialog instead.
void report_error(const std::string& line);

/// Returns whether there is a graphics card that is worth drawing the window with.
bool has_graphics_card();

}  // namespace minowell::platform
