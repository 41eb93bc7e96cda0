#include "window/keyboard.hpp"

#include "base/text.hpp"

namespace minowell::window {

Key key_at(SDL_Scancode position) {
  switch (position) {
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return "Enter";
    case SDL_SCANCODE_ESCAPE: return "Esc";
    case SDL_SCANCODE_LSHIFT: return "Shift";
    case SDL_SCANCODE_LCTRL: return "Ctrl";
    case SDL_SCANCODE_LALT: return "Alt";
    case SDL_SCANCODE_MODE: return "Right Alt";
    case SDL_SCANCODE_LGUI: return "Super";
    case SDL_SCANCODE_RGUI: return "Right Super";
    case SDL_SCANCODE_APPLICATION: return "Menu";
    case SDL_SCANCODE_CAPSLOCK: return "Caps Lock";
    case SDL_SCANCODE_NUMLOCKCLEAR: return "Num Lock";
    case SDL_SCANCODE_SCROLLLOCK: return "Scroll Lock";
    case SDL_SCANCODE_PRINTSCREEN: return "Print Screen";
    case SDL_SCANCODE_NONUSBACKSLASH: return "ISO";
    case SDL_SCANCODE_NONUSHASH: return "\\";
    default: return Key::named(SDL_GetScancodeName(position)).value_or(Key{"Unnamed"});
  }
}

std::string cap_of(Key key) {
  std::string name(key.name());
  if (name.size() > 1) return name;
  const SDL_Keycode code = SDL_GetKeyFromScancode(SDL_GetScancodeFromName(name.c_str()));
  // Keyboards for other scripts have the Latin letters printed on them too, so the Latin name will do.
  const bool latin = code > ' ' && code <= 0xFF;
  return latin ? capitals(SDL_GetKeyName(code)) : name;
}

}  // namespace minowell::window
