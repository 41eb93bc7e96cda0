#include "terminal/windows/screen_buffer.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "platform/system.hpp"
#include "terminal/encoder.hpp"

namespace minowell::terminal {
namespace {

COORD coord_of(Cell cell) {
  return {static_cast<SHORT>(cell.x), static_cast<SHORT>(cell.y)};
}

/// Returns the console's number for a colour. It is the ANSI number with the red and blue bits swapped.
unsigned console_colour(Colour colour) {
  const auto code = static_cast<unsigned>(basic_colour(colour));
  return (code & 0b1010U) | (code & 1U) << 2U | (code & 4U) >> 2U;
}

CHAR_INFO cell_of(const Glyph& glyph, Colours colours) {
  unsigned ink = console_colour(colours == Colours::none ? palette::text : glyph.ink);
  unsigned paper = console_colour(colours == Colours::none ? black : glyph.paper);
  if (glyph.weight == Weight::inverse) std::swap(ink, paper);
  CHAR_INFO cell{.Attributes = static_cast<WORD>(paper << 4U | ink)};
  cell.Char.UnicodeChar = glyph.point > 0xFFFF ? L'?' : static_cast<wchar_t>(std::max(glyph.point, U' '));
  return cell;
}

}  // namespace

ScreenBuffer::ScreenBuffer()
    : buffer_(CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                        nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr)) {
  win32::check(buffer_);
  win32::check(SetConsoleActiveScreenBuffer(buffer_.get()));

  // The console's abilities are measured, since some consoles accept this mode and then print the codes.
  SetConsoleMode(buffer_.get(), ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  takes_escape_codes_ = columns_of("\x1b[0m") == 0;
  pairs_cells_ = columns_of("中") == 2;
  capabilities_.graphics = columns_of("▀") == 1;
  capabilities_.colours = takes_escape_codes_ ? Colours::exact : Colours::sixteen;
  if (!platform::environment("NO_COLOR").empty()) capabilities_.colours = Colours::none;
}

ScreenBuffer::~ScreenBuffer() {
  if (takes_escape_codes_) write("\x1b[0m");
  SetConsoleActiveScreenBuffer(GetStdHandle(STD_OUTPUT_HANDLE));
}

CONSOLE_SCREEN_BUFFER_INFO ScreenBuffer::info() const {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  GetConsoleScreenBufferInfo(buffer_.get(), &info);
  return info;
}

Cell ScreenBuffer::size() const {
  const SMALL_RECT window = info().srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

void ScreenBuffer::fit_window() {
  const COORD window = coord_of(size());
  SetConsoleCursorPosition(buffer_.get(), {0, 0});  // The window follows it to the top.
  if (const COORD buffer = info().dwSize; buffer.X != window.X || buffer.Y != window.Y)
    SetConsoleScreenBufferSize(buffer_.get(), window);
  const CONSOLE_CURSOR_INFO no_cursor{1, FALSE};
  SetConsoleCursorInfo(buffer_.get(), &no_cursor);
  encoder_.invalidate();
  cells_shown_.clear();
}

void ScreenBuffer::write(std::string_view text) const {
  const std::wstring utf16 = win32::wide(text);
  DWORD written = 0;
  if (!utf16.empty()) WriteConsoleW(buffer_.get(), utf16.data(), utf16.size(), &written, nullptr);
}

int ScreenBuffer::columns_of(std::string_view text) const {
  SetConsoleCursorPosition(buffer_.get(), {0, 0});
  write(text);
  return info().dwCursorPosition.X;
}

void ScreenBuffer::show(const Grid& grid) {
  if (takes_escape_codes_) {
    write(encoder_.update(grid));
  } else {
    show_as_cells(grid);
  }
}

void ScreenBuffer::show_as_cells(const Grid& grid) {
  const int width = grid.area().width;
  cells_shown_.resize(grid.glyphs().size(), {.point = Glyph::covered});
  for (int y = 0; y < grid.area().height; ++y) {
    const auto row = std::span(grid.glyphs()).subspan(std::ptrdiff_t{y} * width, width);
    const auto shown = std::span(cells_shown_).subspan(std::ptrdiff_t{y} * width, width);
    if (std::ranges::equal(row, shown)) continue;
    std::ranges::copy(row, shown.begin());

    std::vector<CHAR_INFO> cells;
    for (const Glyph& glyph : row) {
      CHAR_INFO cell = cell_of(glyph, capabilities_.colours);
      if (glyph.point == Glyph::covered && pairs_cells_) {
        cell = cells.back();
        cell.Attributes |= COMMON_LVB_TRAILING_BYTE;
        cells.back().Attributes |= COMMON_LVB_LEADING_BYTE;
      }
      cells.push_back(cell);
    }
    const COORD last = coord_of({width - 1, y});
    SMALL_RECT place{0, last.Y, last.X, last.Y};
    WriteConsoleOutputW(buffer_.get(), cells.data(), coord_of({width, 1}), {0, 0}, &place);
  }
}

}  // namespace minowell::terminal
