#include "window/window_system.hpp"

#include "platform/system.hpp"

namespace minowell::window {

// SDL passes on the messages of Windows without their times.
void ask_for_event_stamps() {}

std::optional<std::uint32_t> stamp_of(const SDL_SysWMEvent& /*event*/) {
  return std::nullopt;
}

void allow_screen_saver(SDL_Window* /*window*/) {
  SDL_EnableScreenSaver();
}

/// Returns the fonts of Windows' own interface: first those for European scripts, then those for Chinese,
/// Japanese, Korean, Thai and Indian scripts, and last the symbols.
std::vector<FontFile> system_fonts_for(const std::u32string& /*text*/) {
  std::vector<FontFile> files;
  for (const char* const name : {"segoeui.ttf", "tahoma.ttf", "msyh.ttc", "simsun.ttc", "msjh.ttc",
                                 "YuGothR.ttc", "malgun.ttf", "LeelawUI.ttf", "Nirmala.ttf", "seguisym.ttf"})
    files.push_back({platform::environment("SystemRoot") + "\\Fonts\\" + name});
  return files;
}

}  // namespace minowell::window
