#include "window/system_font.hpp"

#include "platform/system.hpp"

namespace minowell::window {

/// The fonts of Windows' own interface: for European scripts, then Chinese, Japanese, Korean, Thai and
/// Indian ones, and signs.
std::vector<FontFile> system_fonts_for(const std::u32string& /*text*/) {
  std::vector<FontFile> files;
  for (const char* const name : {"segoeui.ttf", "tahoma.ttf", "msyh.ttc", "simsun.ttc", "msjh.ttc",
                                 "YuGothR.ttc", "malgun.ttf", "LeelawUI.ttf", "Nirmala.ttf", "seguisym.ttf"})
    files.push_back({platform::environment("SystemRoot") + "\\Fonts\\" + name});
  return files;
}

}  // namespace minowell::window
