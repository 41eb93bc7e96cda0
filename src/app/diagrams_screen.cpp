#include "app/diagrams_screen.hpp"

#include "app/editor_screen.hpp"
#include "play/guide.hpp"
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
  if (!cursor_.on_key(input, choices()) && input.goes_back()) context_.back();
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
  return {view::Page{.title = tr("Set-ups"),
                     .subtitle = title_of(tr, *set_),
                     .main = {cursor_.view(choices())},
                     .aside = {showcase(Playfield(setup), Style(set_->look, context_.settings()))}},
          std::nullopt, menu_hints(context_)};
}

}  // namespace minowell
