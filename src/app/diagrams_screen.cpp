#include "app/diagrams_screen.hpp"

#include "app/editor_screen.hpp"
#include "play/labels.hpp"
#include "view/showcase.hpp"

namespace minowell {

void DiagramsScreen::read() {
  const auto list = [folder = context_.diagrams, set = set_, library = context_.catalogue.library()] {
    return folder.list(*set, library.names());
  };
  coming_ = context_.files.post(list).awaited_briefly();
  pass({});
}

void DiagramsScreen::pass(Millis /*time*/) {
  if (!coming_.ready()) return;
  entries_ = std::exchange(coming_, {}).wait();
  entries_.emplace(entries_.begin());
}

void DiagramsScreen::on_key(const KeyInput& input) {
  if (!wastebasket_.on_key(input) && !cursor_.on_key(input, choices()) && input.goes_back()) context_.back();
}

void DiagramsScreen::on_click(const Click& click) {
  if (!wastebasket_.on_click(click)) cursor_.on_click(click, choices());
}

void DiagramsScreen::discard(const DiagramFolder::Entry& entry) {
  context_.files.attempt(Trouble::Kind::diagram_not_removed,
                         [entry] { return DiagramFolder::remove(entry); });
  read();
}

std::optional<Wastebasket::Item> DiagramsScreen::focused() {
  if (cursor_.at() == 0 || cursor_.at() >= std::ssize(entries_)) return std::nullopt;
  const DiagramFolder::Entry& entry = entries_[cursor_.at()];
  return {{context_.tr("Discard this set-up?"), entry.saved.name, [this, entry] { discard(entry); }}};
}

Choices DiagramsScreen::choices() {
  Choices choices;
  for (const DiagramFolder::Entry& entry : entries_) {
    if (entry.fault.empty()) {
      choices.push_back({{choices.empty() ? context_.tr("New set-up") : entry.saved.name},
                         [this, &entry] { context_.open<EditorScreen>(entry.saved, set_); }});
    } else {
      choices.push_back({{.label = entry.saved.name,
                          .detail = context_.tr("This file has a mistake"),
                          .tone = view::Tone::bad}});
    }
  }
  choices.push_back({{context_.tr("Back")}, [this] { context_.back(); }});
  return choices;
}

view::View DiagramsScreen::view() {
  const Translator& tr = context_.tr;
  view::Page page{.title = tr("Set-ups"), .subtitle = title_of(tr, *set_), .main = {cursor_.view(choices())}};
  if (const DiagramFolder::Entry& entry = at_or_last(entries_, cursor_.at()); entry.fault.empty()) {
    const Setup setup{.rules = set_->rules, .stack = entry.saved.diagram.stack};
    page.aside = {showcase(Playfield(setup), Style(set_->look, context_.settings()))};
  } else {
    page.aside = {view::Note{entry.fault, view::Tone::bad}};
  }
  return wastebasket_.around(std::move(page));
}

}  // namespace minowell
