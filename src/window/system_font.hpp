#pragma once

#include <string>
#include <vector>

namespace minowell::window {

struct FontFile {
  std::string path;
  int index = 0;
};

/// Installed fonts that may cover `text`, the best first. It is slow, so it is asked only when it is needed.
std::vector<FontFile> system_fonts_for(const std::u32string& text);

}  // namespace minowell::window
