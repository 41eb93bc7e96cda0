#include "app/diagrams_screen.hpp"

#include "app/editor_screen.hpp"
#include "play/labels.hpp"
#include "view/showcase.hpp"

namespace minowell {

void DiagramsScreen::read() {
  Troubles troubles;
  saved_ = context_.diagrams.list(*set_, troubles);
  saved_.insert(saved_.begin(), SavedDiagram{});
  for (const Trouble& trouble : troubles) context_.warn(trouble);
}

void DiagramsScreen::on_key(const KeyInput& input) {
  if (!wastebasket_.on_key(input) && !cursor_.on_key(input, choices()) && input.goes_back()) context_.back();
}

void DiagramsScreen::on_click(const Click& click) {
  if (!wastebasket_.on_click(click)) cursor_.on_click(click, choices());
}

void DiagramsScreen::discard(const SavedDiagram& saved) {
  try {
    context_.diagrams.remove(saved);
  } catch (const Fault& fault) {
    context_.warn({Trouble::Kind::diagram_not_removed, fault.what()});
  }
  read();
}

std::optional<Wastebasket::Item> DiagramsScreen::focused() {
  if (cursor_.at() == 0 || cursor_.at() >= std::ssize(saved_)) return std::nullopt;
  const SavedDiagram& saved = saved_[cursor_.at()];
  return {{context_.tr("Discard this set-up?"), saved.name, [this, saved] { discard(saved); }}};
}

Choices DiagramsScreen::choices() {
  Choices choices;
  for (const SavedDiagram& saved : saved_) {
    choices.push_back({{choices.empty() ? context_.tr("New set-up") : saved.name},
                       [this, &saved] { context_.open<EditorScreen>(saved, set_); }});
  }
  choices.push_back({{context_.tr("Back")}, [this] { context_.back(); }});
  return choices;
}

view::View DiagramsScreen::view() {
  const Translator& tr = context_.tr;
  const Setup setup{.rules = set_->rules, .stack = at_or_last(saved_, cursor_.at()).diagram.stack};
  return wastebasket_.around({.title = tr("Set-ups"),
                              .subtitle = title_of(tr, *set_),
                              .main = {cursor_.view(choices())},
                              .aside = {showcase(Playfield(setup), Style(set_->look, context_.settings()))}});
}

}  // namespace minowell
