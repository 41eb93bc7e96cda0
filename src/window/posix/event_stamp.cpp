#include "window/event_stamp.hpp"

#include <SDL_syswm.h>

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

}  // namespace minowell::window
