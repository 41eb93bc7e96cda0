#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>
#include <utility>

// These helpers wrap the Windows API's handles, errors and strings for the rest of the Windows code.

namespace minowell::win32 {

/// A `Handle` owns a kernel object and closes it. It is empty if it is given either of the API's two values
/// for failure, null and INVALID_HANDLE_VALUE.
class Handle {
 public:
  explicit Handle(HANDLE handle = nullptr)
      : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}  // NOLINT(performance-no-int-to-ptr)
  Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() {
    if (handle_ != nullptr) CloseHandle(handle_);
  }

  HANDLE get() const { return handle_; }
  explicit operator bool() const { return handle_ != nullptr; }

 private:
  HANDLE handle_;
};

[[noreturn]] inline void fail(DWORD error) {
  throw std::system_error(static_cast<int>(error), std::system_category());
}

template <class Result>
void check(const Result& succeeded) {
  if (!succeeded) fail(GetLastError());
}

/// These convert between our UTF-8 and the system's UTF-16. Invalid text becomes U+FFFD.
std::wstring wide(std::string_view utf8);
std::string narrow(std::wstring_view utf16);

bool is_console(HANDLE stream);

}  // namespace minowell::win32
