#include "app/text_field.hpp"

namespace minowell {

bool TextField::on_key(const KeyInput& input) {
  // While an input method composes, Enter, Esc and Backspace are its own.
  if (input.stroke == Stroke::release || !composition_.empty()) return true;
  if (input.fresh() && input.in_menus() == "Enter") purpose_.accept(text_);
  if (input.key == "Backspace" && !text_.empty()) {
    const std::u32string points = code_points(text_);
    text_ = utf8_of(points.substr(0, points.size() - 1));
  } else if (!input.text.empty()) {
    on_text({input.text});
  }
  return !input.fresh() || (input.in_menus() != "Enter" && input.in_menus() != "Esc");
}

void TextField::on_text(const Text& text) {
  composition_ = text.composing ? printable(text.utf8) : "";
  if (!text.composing) text_ = purpose_.tidy(text_ + text.utf8);
}

}  // namespace minowell
