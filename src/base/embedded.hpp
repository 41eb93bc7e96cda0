#pragma once

#include <span>
#include <string_view>

namespace minowell {

/// An `EmbeddedFile` is a file that cmake/embed.cmake compiled into the program. Its name has no extension.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace minowell
