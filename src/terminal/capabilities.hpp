#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace minowell::terminal {

enum class Colours : std::uint8_t { none, sixteen, indexed, exact };

/// What a terminal can show.
struct Capabilities {
  Colours colours = Colours::exact;
  bool utf8 = true;
  /// Whether half blocks, box lines and arrows exist and are one column wide. Some Chinese
  /// terminals make them two.
  bool graphics = true;
  /// The locale names an encoding that is not UTF-8, as opposed to naming none.
  bool other_encoding = false;

  /// Whether two cells can share a character, one as its ink and one as its paper.
  bool half_blocks() const { return graphics && colours != Colours::none; }

  /// From the usual variables. No terminal database is read, so an unknown TERM gets plain ANSI.
  /// `encoding` is the C library's name for that of the locale, or empty if the locale is not installed.
  static Capabilities from(const std::function<std::string(const char*)>& environment,
                           std::string encoding = "");
};

}  // namespace minowell::terminal
