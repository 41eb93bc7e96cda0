#include "platform/system.hpp"

#include <langinfo.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <memory>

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

/// The XDG Base Directory specification says that a relative path must be ignored.
std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  const std::filesystem::path folder = environment(variable);
  return (folder.is_absolute() ? folder : home_folder() / under_home) / "minowell";
}

}  // namespace

void prepare_process() {
  std::signal(SIGXFSZ, SIG_IGN);  // A write beyond the limit on a file's size should fail, not end the game.
}

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

int process_id() {
  return ::getpid();
}

bool process_exists(int id) {
  return ::kill(id, 0) == 0 || errno != ESRCH;
}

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

std::string desktop_locale() {
  return "";  // The locale variables already give the language.
}

std::string locale_encoding() {
  const std::unique_ptr<std::remove_pointer_t<locale_t>, void (*)(locale_t)> locale(
      newlocale(LC_CTYPE_MASK, "", nullptr), freelocale);
  return locale ? nl_langinfo_l(CODESET, locale.get()) : "";
}

std::tm local_time(std::time_t time) {
  std::tm parts{};
  localtime_r(&time, &parts);
  return parts;
}

std::chrono::nanoseconds uptime() {
  timespec now{};
  clock_gettime(CLOCK_BOOTTIME, &now);
  return std::chrono::seconds{now.tv_sec} + std::chrono::nanoseconds{now.tv_nsec};
}

std::string window_systems() {
  const bool x11 = !environment("DISPLAY").empty();
  if (environment("WAYLAND_DISPLAY").empty()) return x11 ? "x11" : "";
  return x11 ? "x11,wayland" : "wayland";
}

void close_unwanted_console() {}

void report_error(const std::string& line) {
  std::fprintf(stderr, "%s\n", line.c_str());
}

bool errors_go_to_a_terminal() {
  return ::isatty(STDERR_FILENO) != 0;
}

bool has_graphics_card() {
  constexpr std::array devices{"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl", "/dev/dxg"};
  return std::ranges::any_of(devices, [](const char* device) { return ::access(device, R_OK | W_OK) == 0; });
}

}  // namespace minowell::platform
