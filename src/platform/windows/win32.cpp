#include "platform/windows/win32.hpp"

#include <memory>

namespace minowell::win32 {

std::wstring wide(std::string_view utf8) {
  std::wstring utf16(utf8.size(), L'\0');
  utf16.resize(MultiByteToWideChar(CP_UTF8, 0, std::to_address(utf8.begin()), static_cast<int>(utf8.size()),
                                   utf16.data(), static_cast<int>(utf16.size())));
  return utf16;
}

std::string narrow(std::wstring_view utf16) {
  std::string utf8(3 * utf16.size(), '\0');
  utf8.resize(WideCharToMultiByte(CP_UTF8, 0, std::to_address(utf16.begin()), static_cast<int>(utf16.size()),
                                  utf8.data(), static_cast<int>(utf8.size()), nullptr, nullptr));
  return utf8;
}

bool is_console(HANDLE stream) {
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) != FALSE;
}

}  // namespace minowell::win32
