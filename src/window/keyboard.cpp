#include "window/keyboard.hpp"

#include "formats/text.hpp"

namespace minowell::window {

std::optional<Key> key_at(SDL_Scancode position) {
  switch (position) {
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return Key{"Enter"};
    case SDL_SCANCODE_ESCAPE: return Key{"Esc"};
    case SDL_SCANCODE_LSHIFT: return Key{"Shift"};
    case SDL_SCANCODE_LCTRL: return Key{"Ctrl"};
    case SDL_SCANCODE_LALT: return Key{"Alt"};
    default: return Key::named(SDL_GetScancodeName(position));
  }
}

std::string cap_of(Key key) {
  std::string name(key.name());
  if (name.size() > 1) return name;
  const SDL_Keycode code = SDL_GetKeyFromScancode(SDL_GetScancodeFromName(name.c_str()));
  // Keyboards for other scripts carry the Latin letters too.
  const bool latin = code > ' ' && code <= 0xFF;
  return latin ? capitals(SDL_GetKeyName(code)) : name;
}

}  // namespace minowell::window
