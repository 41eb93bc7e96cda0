#include "app/wastebasket.hpp"

#include <utility>

#include "play/guide.hpp"

namespace minowell {

bool Wastebasket::on_key(const KeyInput& input) {
  if (asking_) {
    if (!answer_.on_key(input, answers()) && input.goes_back()) asking_.reset();
    return true;
  }
  if (!input.fresh() || (input.key != "Delete" && input.key != "Pad X")) return false;
  asking_ = focused_();
  answer_.move_to(0);
  return true;
}

bool Wastebasket::on_click(const Click& click) {
  if (!asking_) return false;
  answer_.on_click(click, answers());
  return true;
}

Choices Wastebasket::answers() {
  // Keeping comes first, so that Enter by habit loses nothing.
  return {{{context_.tr("Keep it")}, [this] { asking_.reset(); }},
          {{.label = context_.tr("Discard"), .tone = view::Tone::bad},
           [this] { std::exchange(asking_, std::nullopt)->discard(); }}};
}

view::View Wastebasket::around(view::Page page) {
  view::View view{std::move(page), std::nullopt, menu_hints(context_)};
  if (asking_) {
    view.dialog = {asking_->question, asking_->name, answer_.view(answers())};
  } else if (focused_()) {
    view.hints.insert(view.hints.end() - 1, device_hint(context_, "Delete", "Pad X", context_.tr("Discard")));
  }
  return view;
}

}  // namespace minowell
