#include "harness/emulator.hpp"

#include <vterm.h>

#include <utility>

#include "base/text.hpp"

namespace minowell::test {

struct Emulator::State {
  Cell size;
  VTerm* terminal = vterm_new(size.y, size.x);
  VTermScreen* screen = vterm_obtain_screen(terminal);
  std::string answers{};

  VTermScreenCell cell(Cell at) const {
    VTermScreenCell cell{};
    vterm_screen_get_cell(screen, {at.y, at.x}, &cell);
    return cell;
  }

  std::string row(int y, int from) const {
    std::u32string points;
    for (int x = from; x < size.x; x += cell({x, y}).width) {
      const char32_t point = cell({x, y}).chars[0];
      points += point == 0 || point > 0x10FFFF ? U' ' : point;
    }
    return utf8_of(points);
  }
};

Emulator::Emulator(Cell size) : state_(std::make_unique<State>(State{size})) {
  vterm_set_utf8(state_->terminal, 1);
  vterm_output_set_callback(
      state_->terminal,
      [](const char* bytes, std::size_t count, void* answers) {
        static_cast<std::string*>(answers)->append(bytes, count);
      },
      &state_->answers);
  vterm_screen_enable_altscreen(state_->screen, 1);
  vterm_screen_reset(state_->screen, 1);
}

Emulator::~Emulator() {
  vterm_free(state_->terminal);
}

std::string Emulator::feed(std::string_view bytes) {
  vterm_input_write(state_->terminal, bytes.data(), bytes.size());
  return std::exchange(state_->answers, {});
}

void Emulator::resize(Cell size) {
  state_->size = size;
  vterm_set_size(state_->terminal, size.y, size.x);
}

std::string Emulator::text() const {
  std::string text;
  for (int y = 0; y < state_->size.y; ++y) text += state_->row(y, 0) + '\n';
  return text;
}

std::optional<Cell> Emulator::find(const std::string& words) const {
  for (int y = 0; y < state_->size.y; ++y) {
    if (state_->row(y, 0).find(words) == std::string::npos) continue;
    int x = 0;
    while (!state_->row(y, x).starts_with(words)) ++x;
    return Cell{x, y};
  }
  return std::nullopt;
}

std::vector<Colour> Emulator::papers() const {
  std::vector<Colour> papers;
  for (int i = 0; i < state_->size.x * state_->size.y; ++i) {
    const Cell at{i % state_->size.x, i / state_->size.x};
    const bool right_half = at.x > 0 && state_->cell({at.x - 1, at.y}).width == 2;
    VTermColor colour = state_->cell({right_half ? at.x - 1 : at.x, at.y}).bg;
    vterm_screen_convert_color_to_rgb(state_->screen, &colour);
    papers.push_back({colour.rgb.red, colour.rgb.green, colour.rgb.blue});
  }
  return papers;
}

}  // namespace minowell::test
