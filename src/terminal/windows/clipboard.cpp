#include "terminal/windows/clipboard.hpp"

#include <algorithm>
#include <cwchar>

#include "platform/windows/win32.hpp"

namespace minowell::terminal {
namespace {

class OpenedClipboard {
 public:
  OpenedClipboard() = default;
  OpenedClipboard(const OpenedClipboard&) = delete;
  OpenedClipboard& operator=(const OpenedClipboard&) = delete;
  ~OpenedClipboard() {
    if (open_) CloseClipboard();
  }

  explicit operator bool() const { return open_; }

 private:
  bool open_ = OpenClipboard(GetConsoleWindow()) != FALSE;
};

}  // namespace

std::string clipboard_text() {
  const OpenedClipboard clipboard;
  HANDLE memory = clipboard ? GetClipboardData(CF_UNICODETEXT) : nullptr;
  const auto* const text = static_cast<const wchar_t*>(memory != nullptr ? GlobalLock(memory) : nullptr);
  if (text == nullptr) return "";
  std::string utf8 = win32::narrow({text, wcsnlen(text, GlobalSize(memory) / sizeof(wchar_t))});
  GlobalUnlock(memory);
  return utf8;
}

void set_clipboard_text(std::string_view text) {
  const std::wstring utf16 = win32::wide(text);
  const OpenedClipboard clipboard;
  HANDLE memory = clipboard ? GlobalAlloc(GHND, (utf16.size() + 1) * sizeof(wchar_t)) : nullptr;
  if (memory == nullptr) return;
  std::ranges::copy(utf16, static_cast<wchar_t*>(GlobalLock(memory)));
  GlobalUnlock(memory);
  EmptyClipboard();
  if (SetClipboardData(CF_UNICODETEXT, memory) == nullptr) GlobalFree(memory);
}

}  // namespace minowell::terminal
