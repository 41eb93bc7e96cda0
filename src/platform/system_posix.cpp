#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>

#include "platform/system.hpp"

namespace minowell::platform {
namespace {

std::filesystem::path home_folder() {
  if (std::string home = environment("HOME"); !home.empty()) return home;
  passwd entry{};
  passwd* found = nullptr;
  std::array<char, 4096> buffer{};
  getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
  return found != nullptr ? found->pw_dir : "/";
}

/// The XDG specification has a relative path count as none.
std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  const std::filesystem::path folder = environment(variable);
  return (folder.is_absolute() ? folder : home_folder() / under_home) / "minowell";
}

}  // namespace

std::string environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets one.
  return value != nullptr ? value : "";
}

std::filesystem::path config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::tm local_time(std::time_t time) {
  std::tm parts{};
  localtime_r(&time, &parts);
  return parts;
}

std::chrono::nanoseconds uptime() {
#ifdef CLOCK_BOOTTIME
  constexpr clockid_t clock = CLOCK_BOOTTIME;
#else
  constexpr clockid_t clock = CLOCK_MONOTONIC;
#endif
  timespec now{};
  clock_gettime(clock, &now);
  return std::chrono::seconds{now.tv_sec} + std::chrono::nanoseconds{now.tv_nsec};
}

std::string window_systems() {
#ifdef __APPLE__
  return "cocoa";
#else
  const bool x11 = !environment("DISPLAY").empty();
  if (environment("WAYLAND_DISPLAY").empty()) return x11 ? "x11" : "";
  return x11 ? "x11,wayland" : "wayland";
#endif
}

bool errors_go_to_a_terminal() {
  return ::isatty(STDERR_FILENO) != 0;
}

bool has_graphics_card() {
#ifdef __linux__
  constexpr std::array devices{"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl", "/dev/dxg"};
  return std::ranges::any_of(devices, [](const char* device) { return ::access(device, R_OK | W_OK) == 0; });
#else
  return true;
#endif
}

}  // namespace minowell::platform
