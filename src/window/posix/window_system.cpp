#include "window/window_system.hpp"

#include <SDL_syswm.h>
#include <X11/extensions/scrnsaver.h>
#include <fontconfig/fontconfig.h>

#include "window/sdl.hpp"

namespace minowell::window {

void ask_for_event_stamps() {
  SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

std::optional<std::uint32_t> stamp_of(const SDL_SysWMEvent& event) {
  if (event.msg->subsystem != SDL_SYSWM_X11) return std::nullopt;
  const XEvent& native = event.msg->msg.x11.event;
  switch (native.type) {
    case KeyPress:
    case KeyRelease: return native.xkey.time;
    case MotionNotify: return native.xmotion.time;
    case PropertyNotify: return native.xproperty.time;
    default: return std::nullopt;
  }
}

void allow_screen_saver(SDL_Window* window) {
  SDL_EnableScreenSaver();
  // Where no desktop answers on D-Bus, SDL suspends the screen saver of X11 and forgets to resume it.
  SDL_SysWMinfo system{};
  SDL_GetVersion(&system.version);
  if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11) return;
  Display* const display = system.info.x11.display;
  if (int unused = 0; XScreenSaverQueryExtension(display, &unused, &unused) != 0)
    XScreenSaverSuspend(display, False);
  XFlush(display);
}

std::vector<FontFile> system_fonts_for(const std::u32string& text) {
  const Owned<FcCharSet, FcCharSetDestroy> characters(FcCharSetCreate());
  for (const char32_t point : text) FcCharSetAddChar(characters.get(), point);
  const Owned<FcPattern, FcPatternDestroy> wanted(FcPatternCreate());
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
  FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());

  FcResult result = FcResultNoMatch;
  const Owned<FcPattern, FcPatternDestroy> match(FcFontMatch(nullptr, wanted.get(), &result));
  FcChar8* path = nullptr;
  if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch) return {};
  FontFile file{reinterpret_cast<const char*>(path)};
  FcPatternGetInteger(match.get(), FC_INDEX, 0, &file.index);
  return {file};
}

}  // namespace minowell::window
