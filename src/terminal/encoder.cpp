#include "terminal/encoder.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <cstring>
#include <optional>
#include <utility>

#include "base/base64.hpp"
#include "base/text.hpp"

namespace minowell::terminal {
namespace {

/// A rendition is a character's weight and colours, in the terminal's own codes (SGR). A code of -1 means no
/// colour, or for the ink of a blank, that any colour will do.
struct Rendition {
  Weight weight = Weight::normal;
  int paper = -1;
  int ink = -1;

  auto operator<=>(const Rendition&) const = default;
};

int code_of(Colour colour, Colours colours) {
  switch (colours) {
    case Colours::none: return -1;
    case Colours::sixteen: return basic_colour(colour);
    case Colours::indexed: return indexed_colour(colour);
    case Colours::exact: break;
  }
  return colour.red << 16 | colour.green << 8 | colour.blue;
}

/// This code stands for the terminal's own foreground or background.
constexpr int own_colour = 1 << 24;

Rendition rendition_of(const Glyph& glyph, const Capabilities& capabilities) {
  const Colours colours = capabilities.colours;
  const bool blank = glyph.point == U' ' && glyph.weight != Weight::inverse;
  Rendition rendition{glyph.weight, code_of(glyph.paper, colours), blank ? -1 : code_of(glyph.ink, colours)};
  if (capabilities.own_background && colours != Colours::none && glyph.paper == palette::backdrop) {
    rendition.paper = own_colour;
    // The background may be a light one, so plain text takes the colour that goes with it.
    if (!blank && glyph.ink == palette::text) rendition.ink = own_colour;
  }
  return rendition;
}

/// This class builds the bytes of one frame. It tracks the cursor and the colours, so as to send no needless
/// codes.
class Frame {
 public:
  explicit Frame(Colours colours) : colours_(colours) { bytes_.reserve(512); }

  void move_to(Cell at) {
    if (cursor_ && cursor_->y == at.y && cursor_->x < at.x) {
      bytes_ += "\x1b[" + std::to_string(at.x - cursor_->x) + 'C';
    } else if (cursor_ != at) {
      bytes_ += "\x1b[" + std::to_string(at.y + 1) + ';' + std::to_string(at.x + 1) + 'H';
    }
    cursor_ = at;
  }

  void use(const Rendition& rendition) {
    std::string codes;
    if (!rendition_ || rendition_->weight != rendition.weight) {
      codes = std::array{";0", ";0;1", ";0;7"}.at(static_cast<std::size_t>(rendition.weight));
      rendition_ = Rendition{rendition.weight};
    }
    if (std::exchange(rendition_->paper, rendition.paper) != rendition.paper)
      codes += colour(40, rendition.paper);
    if (rendition.ink >= 0 && std::exchange(rendition_->ink, rendition.ink) != rendition.ink)
      codes += colour(30, rendition.ink);
    if (!codes.empty()) bytes_ += "\x1b[" + codes.substr(1) + 'm';
  }

  /// Writes a character. Leave `columns` out if the terminal may disagree about its width: the next move then
  /// gives an absolute position.
  void write(char32_t point, std::optional<int> columns) {
    bytes_ += utf8_of({&point, 1});
    if (columns) {
      cursor_->x += *columns;
    } else {
      cursor_.reset();
    }
  }

  /// Wraps the frame in synchronised output (mode 2026), so that the terminal shows it all at once.
  std::string finish() && { return std::move(bytes_.insert(0, "\x1b[?2026h").append("\x1b[?2026l")); }

 private:
  std::string colour(int base, int code) const {
    if (code == own_colour) return ';' + std::to_string(base + 9);
    if (colours_ == Colours::sixteen) return ';' + std::to_string(code < 8 ? base + code : base + 52 + code);
    const std::string lead = ';' + std::to_string(base + 8);
    if (colours_ == Colours::indexed) return lead + ";5;" + std::to_string(code);
    return lead + ";2;" + std::to_string(code >> 16) + ';' + std::to_string(code >> 8 & 0xFF) + ';' +
           std::to_string(code & 0xFF);
  }

  Colours colours_;
  std::string bytes_;
  std::optional<Cell> cursor_;
  std::optional<Rendition> rendition_;
};

/// Returns the bytes that draw some glyphs of a grid, which are given by their renditions and indexes.
std::string bytes_for(std::vector<std::pair<Rendition, int>> changes, const Grid& grid) {
  if (changes.empty()) return "";
  // Changing colour costs more bytes than moving the cursor, so a small update is sorted by colour.
  if (changes.size() < 100) std::ranges::sort(changes);
  const int columns = grid.area().width;
  Frame frame(grid.capabilities().colours);
  for (const auto& [rendition, index] : changes) {
    const Glyph& glyph = grid.glyphs()[index];
    const bool has_sure_width = glyph.point < 0x7F || grid.capabilities().graphics;
    frame.move_to({index % columns, index / columns});
    frame.use(rendition);
    frame.write(glyph.point, has_sure_width ? std::optional(glyph.wide ? 2 : 1) : std::nullopt);
  }
  return std::move(frame).finish();
}

}  // namespace

int indexed_colour(Colour colour) {
  const auto step = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
  const auto level = [&](int value) { return step(value) == 0 ? 0 : 55 + 40 * step(value); };
  const auto distance = [&](int red, int green, int blue) {
    const auto square = [](int n) { return n * n; };
    return square(colour.red - red) + square(colour.green - green) + square(colour.blue - blue);
  };
  const int grey_step = std::clamp(((colour.red + colour.green + colour.blue) / 3 - 3) / 10, 0, 23);
  const int grey = 8 + 10 * grey_step;
  if (distance(grey, grey, grey) < distance(level(colour.red), level(colour.green), level(colour.blue))) {
    return 232 + grey_step;
  }
  return 16 + 36 * step(colour.red) + 6 * step(colour.green) + step(colour.blue);
}

int basic_colour(Colour colour) {
  const int red = colour.red;
  const int green = colour.green;
  const int blue = colour.blue;
  const auto [low, high] = std::minmax({red, green, blue});
  const int chroma = high - low;
  if (high < 80) return 0;
  if (chroma < 62) {
    if (high < 140) return 8;
    return high < 225 ? 7 : 15;
  }
  int hue = 240 + 60 * (red - green) / chroma;
  if (high == red) hue = (360 + 60 * (green - blue) / chroma) % 360;
  if (high == green) hue = 120 + 60 * (blue - red) / chroma;

  struct Sector {
    int end;
    int code;
  };
  // Each sector of the hue circle ends at an angle, in degrees. ANSI has no orange, and its dark yellow
  // looks like the bright one in many themes, so orange becomes white.
  constexpr std::array<Sector, 8> sectors{
      {{15, 9}, {38, 15}, {75, 11}, {160, 10}, {205, 14}, {255, 12}, {335, 13}, {360, 9}}};
  const int code = std::ranges::find_if(sectors, [&](Sector sector) { return hue < sector.end; })->code;
  return high < 200 ? code % 8 : code;
}

std::string Encoder::update(const Grid& grid) {
  const std::vector<Glyph>& glyphs = grid.glyphs();
  const Capabilities& capabilities = grid.capabilities();
  if (std::exchange(own_background_, capabilities.own_background) != capabilities.own_background)
    invalidate();
  const bool whole =
      std::exchange(columns_, grid.area().width) != grid.area().width || shown_.size() != glyphs.size();

  if (whole) shown_.assign(glyphs.size(), {.point = Glyph::covered});

  std::vector<std::pair<Rendition, int>> changes;
  for (int row = 0; row < std::ssize(glyphs); row += columns_) {
    // A move changes few rows, and time spent here is input latency, so whole rows are compared first.
    if (std::memcmp(&glyphs[row], &shown_[row], columns_ * sizeof(Glyph)) == 0) continue;
    for (int index = row; index < row + columns_; ++index) {
      const Glyph& glyph = glyphs[index];
      if (glyph == shown_[index]) continue;
      const Glyph old = std::exchange(shown_[index], glyph);
      if (glyph.point == Glyph::covered) continue;
      const Rendition rendition = rendition_of(glyph, capabilities);
      if (glyph.point != old.point || rendition != rendition_of(old, capabilities))
        changes.emplace_back(rendition, index);
    }
  }
  return bytes_for(std::move(changes), grid);
}

std::string to_clipboard(std::string_view text) {
  const std::string padding((3 - text.size() % 3) % 3, '=');
  return "\x1b]52;c;" + to_base64(text, base64_digits) + padding + "\x1b\\";
}

}  // namespace minowell::terminal
