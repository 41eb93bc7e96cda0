#pragma once

#include <chrono>
#include <ctime>
#include <filesystem>
#include <string>

// What the game needs from an operating system. Each system has one file that provides it.
namespace minowell::platform {

/// An environment variable, or nothing if it is not set.
std::string environment(const char* name);

/// Where the player's settings and rule files live. It need not exist.
std::filesystem::path config_folder();
/// The same for the records and the unfinished games.
std::filesystem::path data_folder();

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

bool errors_go_to_a_terminal();

/// Whether a window is worth drawing with the graphics card.
bool has_graphics_card();

}  // namespace minowell::platform
