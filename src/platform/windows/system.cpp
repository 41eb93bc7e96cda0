#include "platform/system.hpp"

#include "platform/paths.hpp"
#include "platform/windows/win32.hpp"

// These need <windows.h> first.
#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <shellapi.h>
#include <shlobj.h>

#include <array>
#include <cstdio>
#include <span>

namespace minowell::platform {

void prepare_process() {
  // Binary mode gives the same bytes as on other systems: no CR is added, and Ctrl-Z does not end the input.
  for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  timeBeginPeriod(1);  // A wait is otherwise rounded up to 16 ms.
}

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  // The arguments of `main` have lost any characters that the system's code page lacks.
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  win32::check(words);
  std::vector<std::string> arguments;
  for (const wchar_t* const word : std::span(words, count).subspan(1))
    arguments.push_back(win32::narrow(word));
  LocalFree(static_cast<void*>(words));
  return arguments;
}

int process_id() {
  return static_cast<int>(GetCurrentProcessId());
}

bool process_exists(int id) {
  const win32::Handle process(OpenProcess(SYNCHRONIZE, FALSE, id));
  return process ? WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT
                 : GetLastError() == ERROR_ACCESS_DENIED;
}

std::string environment(const char* name) {
  const wchar_t* const value = _wgetenv(win32::wide(name).c_str());
  return value != nullptr ? win32::narrow(value) : "";
}

std::filesystem::path config_folder() {
  std::filesystem::path application_data = path_of(environment("APPDATA"));
  if (!application_data.is_absolute()) {
    std::array<wchar_t, MAX_PATH> known{};
    SHGetFolderPathW(nullptr, CSIDL_APPDATA, nullptr, SHGFP_TYPE_CURRENT, known.data());
    application_data = known.data();
  }
  return application_data / "minowell";
}

std::filesystem::path data_folder() {
  return config_folder();
}

std::string desktop_locale() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
  return win32::narrow(name.data());
}

std::string locale_encoding() {
  return "UTF-8";  // The console is written to in Unicode, whatever the code page.
}

std::chrono::nanoseconds uptime() {
  // This clock is the performance counter, which keeps counting while the machine sleeps.
  return std::chrono::steady_clock::now().time_since_epoch();
}

std::tm local_time(std::time_t time) {
  std::tm parts{};
  localtime_s(&parts, &time);
  return parts;
}

std::string window_systems() {
  return "windows";
}

bool has_graphics_card() {
  return true;  // Direct3D is always there, and quick to start.
}

void close_unwanted_console() {
  DWORD only_process = 0;
  if (GetConsoleProcessList(&only_process, 1) != 1) return;
  if (errors_go_to_a_terminal()) SetStdHandle(STD_ERROR_HANDLE, nullptr);
  FreeConsole();
}

bool errors_go_to_a_terminal() {
  return win32::is_console(GetStdHandle(STD_ERROR_HANDLE));
}

void report_error(const std::string& line) {
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  const std::wstring text = win32::wide(line + '\n');
  if (DWORD written = 0; errors == nullptr) {
    MessageBoxW(nullptr, text.c_str(), L"minowell", MB_ICONWARNING);
  } else if (WriteConsoleW(errors, text.data(), text.size(), &written, nullptr) == FALSE) {
    std::fprintf(stderr, "%s\n", line.c_str());
    std::fflush(stderr);
  }
}

}  // namespace minowell::platform
