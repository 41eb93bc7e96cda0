#pragma once

#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>

#include "app/app.hpp"
#include "base/text.hpp"
#include "support/menus.hpp"
#include "support/rule_sets.hpp"
#include "support/simulated_internet.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {

/// A Player runs the application with no display. It presses keys, lets time pass, and reads the view.
class Player {
  std::shared_ptr<TemporaryFolder> folder_;

 public:
  /// Two players with the same home are two copies of the program.
  explicit Player(std::shared_ptr<TemporaryFolder> folder = std::make_shared<TemporaryFolder>())
      : folder_(std::move(folder)) {}

  TemporaryFolder& home = *folder_;
  Language system_language = Language::english;
  std::optional<Language> asked_language;
  std::string outside_bot;
  std::shared_ptr<SimulatedInternet> network = std::make_shared<SimulatedInternet>();
  /// This is how far the calendar has been put forward or back.
  Millis clock_error{};

  /// Starts the program. Call it again to start anew, as after a crash.
  Player& open(Opening opening = {}) {
    kill();
    app_.emplace(Services{.folders = {home.path(), home.path() / "data"},
                          .catalogue = CatalogueCache(RuleLibrary(home.path() / "rules"), files_),
                          .live_settings = LiveSettings(home.path() / "settings.toml", files_),
                          .setups = SetupFolder(home.path() / "setups"),
                          .training = TrainingFolder(home.path()),
                          .export_folder = home.path(),
                          .store = *store_,
                          .files = files_,
                          .bot_worker = bot_worker_,
                          .network = *network,
                          .fresh_seed = [this] { return ++seeds_; },
                          .clock = [this] { return Date{std::chrono::hours{495'000} + now_ + clock_error}; },
                          .system_language = system_language,
                          .asked_language = asked_language,
                          .outside_bot = outside_bot,
                          .thinking_time = Millis{2}},
                 std::move(opening));
    app_->advance_to(now_);
    return settle();
  }
  /// Ends the program without letting it save anything.
  void kill() {
    app_.reset();
    if (!gate_) store_.emplace(home.path() / "data");
  }
  /// Ends the program in good order, and returns the warnings that it would print.
  std::vector<std::string> quit() {
    std::vector<std::string> warnings = app_->close();
    kill();
    return warnings;
  }

  /// Lets all background work finish, as if the disk and the bots were faster than any key.
  Player& settle() {
    for (std::int64_t seen = -1; !gate_ && std::exchange(seen, jobs()) != jobs();) {
      store_->wait();
      files_.wait();
      bot_worker_.wait();
      app_->advance_to(now_);
    }
    return *this;
  }
  /// Blocks every worker until `finish_background_work` is called.
  Player& hold_background_work() {
    const std::shared_future<void> opened = gate_.emplace().get_future().share();
    const auto wait = [opened](auto&... /*arguments*/) {
      opened.wait();
      return true;
    };
    store_->query(wait);
    store_->query_journals(wait);
    files_.post(wait);
    bot_worker_.post(wait);
    return *this;
  }
  Player& finish_background_work() {
    gate_.reset();
    return settle();
  }

  std::vector<SavedGame> unfinished() { return store_->unfinished().wait(); }
  std::string notice() { return app_->view().notice; }

  Player& play(const std::string& rules, Mode mode) { return play(rule_set(rules), mode); }
  Player& play(const std::string& rules) { return play(rule_set(rules)); }
  Player& play(RuleSet set, Mode mode = {}) {
    return open(GameRequest{.set = std::make_shared<const RuleSet>(std::move(set)), .mode = mode});
  }

  App& app() { return *app_; }
  GameStore& store() { return *store_; }

  Player& key(const std::string& name, Stroke stroke) {
    return send(KeyInput{Key::named(name).value(), stroke});
  }
  /// Presses and releases each named key. Spaces separate the names, and "_" stands for a space within one.
  Player& keys(const std::string& names) {
    for (const std::string_view word : words_of(names)) {
      std::string name(word);
      std::ranges::replace(name, '_', ' ');
      key(name, Stroke::press).key(name, Stroke::release);
    }
    return *this;
  }

  /// Walks by real keys to the entry with that English label, in whichever menu has it. Throws if none has.
  Player& focus(const std::string& english) {
    const std::string label = app_->translator()(english);
    const auto has_it = [&](const view::Menu& menu) { return index_of(menu, label) >= 0; };
    for (int step = 0; step < 200; ++step) {
      const std::vector<view::Menu> menus = menus_of(app_->view());
      const auto active = std::ranges::find(menus, true, &view::Menu::active);
      const auto wanted =
          active != menus.end() && has_it(*active) ? active : std::ranges::find_if(menus, has_it);
      if (active == menus.end() || wanted == menus.end()) break;
      if (wanted != active) {
        keys(wanted > active ? "Tab" : "Esc");
      } else if (const int index = index_of(*active, label); index != active->focus) {
        keys(arrow_towards(*active, index));
      } else {
        return *this;
      }
    }
    throw std::runtime_error(fmt::format("no entry \"{}\" among {}", label, labels_of(app_->view())));
  }

  /// Goes to each of those entries in turn, and presses Enter on it.
  template <class... Labels>
  Player& choose(const Labels&... labels) {
    (focus(labels).keys("Enter"), ...);
    return *this;
  }

  /// Changes that entry with the arrows until it shows that value. Throws if it never does.
  Player& set(const std::string& label, const std::string& value) {
    const std::string wanted = app_->translator()(value);
    focus(label);
    for (const char* const arrow : {"Left", "Right"}) {
      for (std::set<std::string> seen; seen.insert(focused().value).second; keys(arrow)) {
        if (focused().value == wanted) return *this;
      }
    }
    throw std::runtime_error(fmt::format(R"("{}" never shows "{}")", label, wanted));
  }

  view::Item focused() {
    const std::vector<view::Menu> menus = menus_of(app_->view());
    const auto active = std::ranges::find(menus, true, &view::Menu::active);
    if (active == menus.end()) throw std::runtime_error("no menu has the focus");
    return active->items.at(active->focus);
  }

  /// Returns the entry with that label, without going there.
  view::Item entry(const std::string& label) {
    const Click place = place_of(label);
    const std::vector<view::Menu> menus = menus_of(app_->view());
    return std::ranges::find(menus, place.menu, &view::Menu::id)->items.at(place.item);
  }

  Click place_of(const std::string& english) {
    for (const view::Menu& menu : menus_of(app_->view())) {
      if (const int index = index_of(menu, app_->translator()(english)); index >= 0) return {menu.id, index};
    }
    throw std::runtime_error(fmt::format("no entry \"{}\" among {}", english, labels_of(app_->view())));
  }

  Player& click(const std::string& label) { return send(place_of(label)); }
  Player& send(const Input& input) {
    app_->handle(input);
    return settle();
  }

  /// Leaves the game that is being played, and so keeps it for later.
  Player& leave() { return keys("Esc").choose("Leave"); }

  /// Wakes at every deadline, as a front end does.
  Player& wait(int ms) {
    const Millis end = now_ + Millis{ms};
    while (now_ < end) {
      const Millis before = std::exchange(now_, std::min(end, app_->deadline().value_or(end)));
      network->run(now_ - before);
      app_->advance_to(now_);
      settle();
    }
    return *this;
  }
  /// Lets time pass unseen, and then delivers inputs that came meanwhile, as a front end does. Their times
  /// count from the start of the hitch.
  Player& hitch(int ms, std::vector<PendingInput> arrivals) {
    for (PendingInput& arrival : arrivals) {
      if (arrival.at) *arrival.at += now_;
    }
    now_ += Millis{ms};
    for (const auto& [input, at] : app_->assign_times(std::move(arrivals), now_)) {
      app_->advance_to(*at);
      app_->handle(input);
    }
    return settle();
  }
  /// Lets that much time pass in one step, as if the process had been stopped.
  Player& stall(int ms) {
    network->run(Millis{ms});
    app_->advance_to(now_ += Millis{ms});
    return *this;
  }

  bool playing() { return !std::holds_alternative<view::Page>(app_->view().body); }
  view::Duel duel() { return std::get<view::Duel>(app_->view().body); }
  view::Arena arena() { return std::get<view::Arena>(app_->view().body); }
  view::Study study() { return std::get<view::Study>(app_->view().body); }
  view::Stage stage() {
    const view::Body body = app_->view().body;
    return std::holds_alternative<view::Study>(body) ? std::get<view::Study>(body).stage
                                                     : std::get<view::Stage>(body);
  }

  /// Presses the keycaps that the remark of an exercise shows.
  Player& follow_keycaps() {
    const std::map<std::string, std::string> names{
        {"←", "Left"}, {"→", "Right"}, {"↑", "Up"}, {"↓", "Down"}, {app_->translator()("Space"), "Space"}};
    for (const view::Prompt& step : study().remark.keys) {
      const std::string name =
          names.contains(step.keys.front()) ? names.at(step.keys.front()) : step.keys.front();
      key(name, Stroke::press).wait(step.label.empty() ? 10 : 1500).key(name, Stroke::release);
    }
    return *this;
  }

  view::Page page() { return std::get<view::Page>(app_->view().body); }
  view::Board preview() { return std::get<view::Preview>(page().aside.front()).board; }
  std::string dialog() { return app_->view().dialog.value_or(view::Dialog{}).title; }

  std::vector<Cell> cells(view::Tile::Role role = view::Tile::Role::falling) {
    std::vector<Cell> cells;
    for (const view::Tile& tile : stage().board.tiles) {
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

  /// Returns the value of the figure with that label, on the stage or on a page, or else "none".
  std::string figure(const std::string& label) {
    std::vector<view::Figure> figures;
    if (playing()) figures = panels<view::Figure>();
    std::vector<view::Block> blocks = playing() ? std::vector<view::Block>{} : page().main;
    if (std::holds_alternative<view::Study>(app_->view().body)) blocks = study().blocks;
    for (const view::Block& block : blocks) {
      if (const auto* row = std::get_if<view::Figures>(&block))
        figures.insert(figures.begin(), row->figures.begin(), row->figures.end());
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
  std::int64_t jobs() const { return store_->posted() + files_.posted() + bot_worker_.posted(); }

  std::optional<GameStore> store_{std::in_place, home.path() / "data"};
  FileWorker files_;
  Worker bot_worker_;
  std::optional<App> app_;
  /// Blocked workers wait on this promise, and go on when it is destroyed.
  std::optional<std::promise<void>> gate_;
  Millis now_{1000};
  std::uint64_t seeds_ = 0;
};

}  // namespace minowell::test
