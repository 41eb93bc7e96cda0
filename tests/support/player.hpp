#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "formats/text.hpp"
#include "support/rule_sets.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {

/// Sits at the application with no display: presses keys, lets time pass, and reads the view.
class Player {
 public:
  TemporaryFolder home;
  Language system_language = Language::english;
  std::optional<Language> asked_language;
  std::string outside_bot;

  /// Call it again to start the program anew, as after a crash.
  Player& open(Opening opening = {}) {
    app_.reset();
    archive_.wait();
    app_.emplace(Context{.library = RuleLibrary(home.path() / "rules"),
                         .settings_file = SettingsFile(home.path() / "settings.toml"),
                         .diagrams = DiagramFolder(home.path() / "setups"),
                         .archive = archive_,
                         .thinker = thinker_,
                         .fresh_seed = [this] { return ++seeds_; },
                         .clock = [this] { return Date{std::chrono::hours{495'000} + now_}; },
                         .system_language = system_language,
                         .asked_language = asked_language,
                         .outside_bot = outside_bot,
                         .thinking_time = Millis{2}},
                 std::move(opening));
    app_->advance_to(now_);
    return settle();
  }
  /// As if the disk and the bots were faster than any key.
  Player& settle() {
    for (std::int64_t seen = -1; std::exchange(seen, jobs()) != jobs();) {
      archive_.wait();
      thinker_.wait();
      app_->advance_to(now_);
    }
    return *this;
  }
  Player& play(const std::string& rules, Mode mode) { return play(rule_set(rules), mode); }
  Player& play(const std::string& rules) { return play(rule_set(rules)); }
  Player& play(RuleSet set, Mode mode = {}) {
    return open(Order{.set = std::make_shared<const RuleSet>(std::move(set)), .mode = mode});
  }

  App& app() { return *app_; }
  Archive& archive() { return archive_; }

  Player& key(const std::string& name, Stroke stroke) {
    app_->handle(KeyInput{Key::named(name).value(), stroke});
    return settle();
  }
  /// Names with spaces between them; "_" stands for a space within one.
  Player& keys(const std::string& names) {
    for (const std::string_view word : words_of(names)) {
      std::string name(word);
      std::ranges::replace(name, '_', ' ');
      key(name, Stroke::press).key(name, Stroke::release);
    }
    return *this;
  }

  /// Wakes at every deadline, as a front end does.
  Player& wait(int ms) {
    const Millis end = now_ + Millis{ms};
    while (now_ < end) {
      now_ = std::min(end, app_->deadline().value_or(end));
      app_->advance_to(now_);
      settle();
    }
    return *this;
  }
  Player& stall(int ms) {
    app_->advance_to(now_ += Millis{ms});
    return *this;
  }

  bool playing() { return !std::holds_alternative<view::Page>(app_->view().body); }
  view::Duel duel() { return std::get<view::Duel>(app_->view().body); }
  view::Stage stage() { return std::get<view::Stage>(app_->view().body); }
  view::Page page() { return std::get<view::Page>(app_->view().body); }
  std::string dialog() { return app_->view().dialog.value_or(view::Dialog{}).title; }

  std::vector<Cell> cells(view::Tile::Role role = view::Tile::Role::falling) {
    std::vector<Cell> cells;
    for (const view::Tile& tile : stage().well.tiles) {
      if (tile.role == role) cells.push_back(tile.at);
    }
    return cells;
  }
  int left() { return std::ranges::min(cells(), {}, &Cell::x).x; }

  template <class Panel>
  std::vector<Panel> panels() {
    const view::Stage all = stage();
    std::vector<Panel> found;
    for (const auto* column : {&all.left, &all.right}) {
      for (const view::Panel& panel : *column) {
        if (const auto* wanted = std::get_if<Panel>(&panel)) found.push_back(*wanted);
      }
    }
    return found;
  }

  /// On the stage or on a page.
  std::string figure(const std::string& label) {
    std::vector<view::Figure> figures;
    if (playing()) figures = panels<view::Figure>();
    for (const view::Block& block : playing() ? std::vector<view::Block>{} : page().main) {
      if (const auto* row = std::get_if<view::Figures>(&block)) figures = row->figures;
      if (const auto* line = std::get_if<view::Headline>(&block); line != nullptr && line->label == label) {
        return line->value;
      }
    }
    const auto found = std::ranges::find(figures, label, &view::Figure::label);
    return found == figures.end() ? "none" : found->value;
  }

  /// Piles up pieces in the middle until the end screen comes.
  Player& lose() {
    for (int i = 0; i < 5000 && playing(); ++i) keys("Down Space").wait(50);
    return wait(1000);
  }

 private:
  std::int64_t jobs() const { return archive_.posted() + thinker_.posted(); }

  Archive archive_{home.path() / "data"};
  Worker thinker_;
  std::optional<App> app_;
  Millis now_{1000};
  std::uint64_t seeds_ = 0;
};

}  // namespace minowell::test
