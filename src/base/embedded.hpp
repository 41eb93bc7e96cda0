#pragma once

#include <span>
#include <string_view>

namespace minowell {

/// A file that was compiled in by cmake/embed.cmake, under its name without the extension.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace minowell
