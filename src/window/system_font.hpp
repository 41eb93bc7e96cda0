#pragma once

#include <optional>
#include <string>

namespace minowell::window {

struct FontFile {
  std::string path;
  int index = 0;
};

/// The installed font that best covers `text`. It is slow, so it is asked only when it is needed.
std::optional<FontFile> system_font_for(const std::u32string& text);

}  // namespace minowell::window
