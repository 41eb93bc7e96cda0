#include "browser/keyboard.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"

namespace minowell::browser {
namespace {

// clang-format off
constexpr auto other_names = std::to_array<std::pair<std::string_view, Key>>({
    {"Escape", "Esc"}, {"NumpadEnter", "Enter"},
    {"ShiftLeft", "Shift"}, {"ShiftRight", "Right Shift"}, {"ControlLeft", "Ctrl"}, {"ControlRight", "Right Ctrl"},
    {"AltLeft", "Alt"}, {"AltRight", "Right Alt"}, {"MetaLeft", "Super"}, {"MetaRight", "Right Super"},
    {"Comma", ","}, {"Period", "."}, {"Slash", "/"}, {"Semicolon", ";"}, {"Quote", "'"}, {"BracketLeft", "["},
    {"BracketRight", "]"}, {"Backslash", "\\"}, {"Minus", "-"}, {"Equal", "="}, {"Backquote", "`"},
    {"CapsLock", "Caps Lock"}, {"NumLock", "Num Lock"}, {"ScrollLock", "Scroll Lock"},
    {"PrintScreen", "Print Screen"}, {"ContextMenu", "Menu"}, {"IntlBackslash", "ISO"},
    {"NumpadAdd", "Keypad +"}, {"NumpadSubtract", "Keypad -"}, {"NumpadMultiply", "Keypad *"},
    {"NumpadDivide", "Keypad /"}, {"NumpadDecimal", "Keypad ."},
});
// clang-format on

}  // namespace

Key key_at(std::string_view code) {
  for (const auto& [other_name, key] : other_names) {
    if (code == other_name) return key;
  }
  std::string name(code);
  for (const auto& [prefix, ours] : {std::pair<std::string_view, const char*>{"Key", ""},
                                     {"Digit", ""},
                                     {"Arrow", ""},
                                     {"Numpad", "Keypad "}}) {
    if (code.starts_with(prefix)) name.replace(0, prefix.size(), ours);
  }
  return Key::named(name).value_or(Key{"Unnamed"});
}

void Layout::learn(Key key, const std::string& typed) {
  // Keyboards for other scripts have the Latin letters printed on them too, so the Latin name will do.
  const std::u32string points = code_points(typed);
  if (key.name().size() == 1 && points.size() == 1 && points.front() > U' ' && points.front() <= 0xFF)
    caps_[key] = capitals(typed);
}

}  // namespace minowell::browser
