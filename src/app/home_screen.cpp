#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "app/context.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "rules/mode_choice.hpp"
#include "session/menu_preview.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The home screen is the first one that the player sees. Its three columns are the main menu, the list of
/// rule sets, and the chosen one's preview and options.
class HomeScreen : public Screen {
 public:
  explicit HomeScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_interruption() override { preview_.sleep(); }
  void on_return() override;
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override { return preview_.next_wake(); }
  view::View view() override;

 private:
  // The columns are numbered from left to right.
  static constexpr int side = 0;
  static constexpr int games = 1;
  static constexpr int options = 2;

  /// The main menu has these entries, in this order. The first is shown only while there is a game to
  /// continue.
  enum class MainEntry : std::uint8_t { unfinished, play, versus, practice, watch, records, settings, quit };

  /// Returns the request for the rule set under the cursor, or null if the cursor is on a broken rule file.
  GameRequest* chosen();
  int hidden_entries() const { return has_unfinished_ ? 0 : 1; }
  MainEntry main_entry() const { return static_cast<MainEntry>(columns_.at(side) + hidden_entries()); }
  void move_to(MainEntry wanted) {
    columns_.move_to(side, std::max(0, static_cast<int>(wanted) - hidden_entries()));
  }
  bool practising() const { return main_entry() == MainEntry::practice; }
  bool watching() const { return main_entry() == MainEntry::watch; }
  /// Rules that have no solo game lead on to the choice of an opponent.
  bool goes_to_versus() { return chosen()->set->only_versus() && !watching() && !practising(); }
  /// Selects the rules, mode and level of the player's latest solo game in the records, so that pressing
  /// Enter twice plays it again even after the program has been restarted.
  void select_last_played(const std::vector<Record>& latest_games);
  /// Rebuilds the list from the latest catalogue of rule sets. A game that was listed before keeps its
  /// options.
  void list_games();
  /// Shows or hides "Continue" once the store has said whether there is an unfinished game.
  void offer_to_continue();
  void after_input();
  void follow_cursor();

  void start();

  MenuEntries side_entries();
  MenuEntries game_entries();
  MenuEntries option_entries();
  MenuEntries practice_entries();
  MenuEntry inside_entry();
  view::Note best_of(const GameRequest& request) const;
  std::vector<view::Block> aside();
  std::vector<view::Prompt> prompts();

  Context& context_;
  std::vector<GameRequest> requests_;
  std::shared_ptr<const Catalogue> catalogue_;
  bool has_unfinished_ = false;
  Pending<bool> pending_has_unfinished_;
  Pending<std::vector<CategorySummary>> summaries_;
  Pending<std::vector<Record>> latest_games_;
  /// After the first input, no cursor may move by itself.
  bool had_input_ = false;
  MenuColumns columns_{{{[this] { return side_entries(); }},
                        {[this] { return game_entries(); }},
                        {[this] { return option_entries(); }, MenuColumns::Rewind::when_entered}}};
  MenuPreview preview_{context_.services};
};

/// This many recent records are enough to find a solo game of the player's among matches and watched games.
constexpr int recent_games_searched = 20;

HomeScreen::HomeScreen(Context& context)
    : context_(context),
      pending_has_unfinished_(context.services.store.has_unfinished()),
      summaries_(context.services.store.query(&Database::summaries)) {
  context.services.catalogue.refresh();
  list_games();
  if (const std::optional<GameRequest>& last = context.remembered.last_request; !last) {
    move_to(MainEntry::play);
    latest_games_ = context.services.store.query(
        [](Database& database) { return database.history(0, recent_games_searched); });
  } else if (last->mode.versus()) {
    move_to(MainEntry::versus);
  } else {
    move_to(last->by_bot ? MainEntry::watch : MainEntry::play);
    columns_.activate(games);
  }
  follow_cursor();
  pending_has_unfinished_.wait_briefly();
  offer_to_continue();
}

void HomeScreen::list_games() {
  catalogue_ = context_.services.catalogue.latest();
  const std::vector<GameRequest> before = std::exchange(requests_, {});
  const std::optional<GameRequest>& last = context_.remembered.last_request;
  for (const std::shared_ptr<const RuleSet>& set : catalogue_->sets) {
    GameRequest request{.set = set, .mode = default_mode(*set)};
    if (requests_.size() < before.size() && before[requests_.size()].set == set) {
      request = before[requests_.size()];
    } else if (!had_input_ && last && last->set->name == set->name && *last->set->rules == *set->rules) {
      request.level = last->level;
      if (set->has_modes && !last->mode.versus()) request.mode = last->mode;
      columns_.move_to(games, static_cast<int>(requests_.size()));
    }
    requests_.push_back(std::move(request));
  }
  columns_.move_to(games, std::min(columns_.at(games),
                                   static_cast<int>(requests_.size() + catalogue_->broken.size()) - 1));
  if (chosen() == nullptr && columns_.active() == options) columns_.activate(games);
}

void HomeScreen::offer_to_continue() {
  if (!pending_has_unfinished_.ready()) return;
  const MainEntry before = main_entry();
  has_unfinished_ = std::exchange(pending_has_unfinished_, {}).wait();
  move_to(before);
}

void HomeScreen::advance(Millis time) {
  offer_to_continue();
  const bool complete = !context_.services.catalogue.refreshing();
  if (context_.services.catalogue.latest() != catalogue_) {
    list_games();
    follow_cursor();
  }
  if (complete && !had_input_ && latest_games_.ready())
    select_last_played(std::exchange(latest_games_, {}).wait());
  preview_.advance(time);
}

void HomeScreen::select_last_played(const std::vector<Record>& latest_games) {
  for (const Record& game : latest_games) {
    const auto request = std::ranges::find_if(requests_, [&](const GameRequest& listed) {
      return Category::of(*listed.set, {}).same_rules(game.category);
    });
    if (request == requests_.end() || game.marks.bot || game.category.mode.versus()) continue;
    if (!problem_with_level(*request->set->rules, game.first_level)) request->level = game.first_level;
    if (request->set->has_modes) request->mode = game.category.mode;
    columns_.move_to(games, static_cast<int>(request - requests_.begin()));
    follow_cursor();
    return;
  }
}

void HomeScreen::follow_cursor() {
  if (chosen() != nullptr) {
    preview_.show(chosen()->set);
  } else {
    preview_.sleep();
  }
}

void HomeScreen::on_return() {
  pending_has_unfinished_ = context_.services.store.has_unfinished().wait_briefly();
  offer_to_continue();
  preview_.apply_settings();
  preview_.wake();
}

GameRequest* HomeScreen::chosen() {
  return columns_.at(games) < std::ssize(requests_) ? &requests_[columns_.at(games)] : nullptr;
}

void HomeScreen::start() {
  if (chosen() == nullptr) return;
  chosen()->by_bot = watching();
  if (practising()) {
    context_.navigator.open(PracticeRequest{chosen()->set, chosen()->level});
  } else if (goes_to_versus()) {
    context_.navigator.open(to::Versus{chosen()->set});
  } else {
    context_.navigator.go(*chosen());
  }
}

void HomeScreen::on_key(const KeyInput& input) {
  if (!columns_.on_key(input) && input.is_new_press()) {
    const Key key = input.menu_key();
    if (key == "Esc") move_to(MainEntry::quit);
    // The focus wraps around from the options to the list of games.
    if (key == "Tab" || key == "Right") columns_.activate(games);
  }
  after_input();
}

void HomeScreen::on_click(const Click& click) {
  columns_.on_click(click);
  after_input();
}

void HomeScreen::after_input() {
  had_input_ = true;
  // The list of games belongs to Play, Practice and Watch, so one of them is marked while it has the focus.
  if (columns_.active() != side && !watching() && !practising()) move_to(MainEntry::play);
  follow_cursor();
}

/// Builds the main menu. To add a menu entry, add it here, to `MainEntry` and to the descriptions in `aside`,
/// at the same position in all three.
MenuEntries HomeScreen::side_entries() {
  const Translator& tr = context_.tr;
  MenuEntries entries{{{tr("Play")}, [this] { columns_.activate(games); }},
                      {{tr("Versus")}, [this] { context_.navigator.open(to::Versus{}); }},
                      {{tr("Practice")}, [this] { columns_.activate(games); }},
                      {{tr("Watch")}, [this] { columns_.activate(games); }},
                      {{tr("Records")}, [this] { context_.navigator.open(to::Records{}); }},
                      {{tr("Settings")}, [this] { context_.navigator.open(to::Settings{}); }},
                      {{tr("Quit")}, [this] { context_.navigator.quit(); }}};
  if (has_unfinished_)
    entries.insert(entries.begin(), {{tr("Continue")}, [this] { context_.navigator.open(to::Continue{}); }});
  return entries;
}

MenuEntries HomeScreen::game_entries() {
  const Translator& tr = context_.tr;
  constexpr auto headings =
      names<RuleSet::Group>(translatable("As played today"), translatable("From five programming tutorials"),
                            translatable("Your own"), translatable("From console and arcade"));
  MenuEntries entries;
  std::optional<RuleSet::Group> group;
  const auto heading = [&](RuleSet::Group next) {
    return std::exchange(group, next) == next ? "" : tr(headings[next]);
  };
  for (const GameRequest& request : requests_) {
    const RuleSet& set = *request.set;
    entries.push_back({.item = {title_of(tr, set), summary_of(tr, set), heading(set.group)},
                       .choose = [this] { start(); },
                       .has_preview = true});
  }
  for (const Catalogue::Broken& file : catalogue_->broken) {
    entries.push_back({{.label = file.name,
                        .detail = tr("This file has a mistake"),
                        .heading = heading(RuleSet::Group::own),
                        .tone = view::Tone::bad}});
  }
  return entries;
}

MenuEntry HomeScreen::inside_entry() {
  return {{context_.tr("See inside it")}, [this] {
            context_.navigator.open(
                PracticeRequest{.set = chosen()->set, .level = chosen()->level, .inside = true});
          }};
}

MenuEntries HomeScreen::practice_entries() {
  const Translator& tr = context_.tr;
  return {{{tr("Free play")}, [this] { start(); }},
          {{tr("Setups")}, [this] { context_.navigator.open(to::Setups{chosen()->set}); }},
          {{tr("Finesse drill")}, [this] { context_.navigator.open(to::Drill{chosen()->set}); }},
          inside_entry()};
}

MenuEntries HomeScreen::option_entries() {
  if (chosen() == nullptr) return {};
  if (practising()) return practice_entries();
  const Translator& tr = context_.tr;
  GameRequest& request = *chosen();
  const LevelRules& levels = request.set->rules->levels;
  const int level = request.level.value_or(levels.first);
  const auto play = [this] { start(); };
  if (goes_to_versus()) return {{{tr("Choose an opponent")}, play}};
  MenuEntries entries;
  if (request.set->has_modes) {
    const auto next_mode = [&request](int step) {
      request.mode = default_mode(cycled(solo_modes, request.mode.kind, step));
    };
    entries.push_back({{.label = tr("Mode"), .value = mode_label(tr, request.mode.kind)}, play, next_mode});
    entries.push_back({{.label = tr("Goal"), .value = goal_label(tr, request.mode)}, play});
    if (goals_of(request.mode.kind).size() > 1) {
      entries.back().adjust = [&request](int step) {
        request.mode.goal = cycled(goals_of(request.mode.kind), request.mode.goal, step);
      };
    }
  }
  // The entry stays even if the level cannot be chosen, so that nothing moves when the mode changes.
  entries.push_back(
      {{.label = tr("Level"), .value = request.mode.level_rises() ? std::to_string(level) : "—"}, play});
  if (request.mode.level_rises()) {
    entries.back().adjust = [&request, &levels, level](int step) {
      request.level = std::clamp(level + step * levels.start_step, levels.first, levels.highest_start);
    };
  }
  entries.push_back({{tr("Start")}, play});
  if (request.set->group == RuleSet::Group::tutorials && !watching()) entries.push_back(inside_entry());
  return entries;
}

view::Note HomeScreen::best_of(const GameRequest& request) const {
  const Translator& tr = context_.tr;
  if (practising()) return {tr("Nothing is recorded.")};
  if (watching()) return {tr("The bot plays, and you watch.")};
  if (request.set->only_versus()) return {tr("Played in versus and practice.")};
  const std::vector<CategorySummary>* const summaries = summaries_.get();
  // The note keeps its room until the answer comes.
  if (summaries == nullptr) return {" "};
  const auto found = std::ranges::find(*summaries, Category::of(*request.set, request.mode, request.level),
                                       &CategorySummary::category);
  if (found == summaries->end()) return {tr("No games yet")};
  const std::string played = tr("Games: {}", number_text(found->totals.games));
  return {found->best ? tr("Best: {}", starred_result(tr, *found->best)) + "   " + played : played};
}

std::vector<view::Block> HomeScreen::aside() {
  if (chosen() == nullptr)
    return {view::Note{catalogue_->broken[columns_.at(games) - requests_.size()].error, view::Tone::bad}};
  constexpr auto descriptions = names<MainEntry>(
      translatable("Go on with an unfinished game."), "",
      translatable("Play against a friend, or up to seven bots."), "", "",
      translatable("Your bests, your history and its replays."),
      translatable("Handling, keys, video and language."), translatable("Games are saved as you play."));
  // An entry with a description hides the chosen game's options, which would seem to belong to that entry.
  if (!descriptions[main_entry()].empty())
    return {preview_.view(), view::Note{context_.tr(descriptions[main_entry()]), view::Tone::plain}};
  return {preview_.view(), best_of(*chosen()), columns_.view(options)};
}

std::vector<view::Prompt> HomeScreen::prompts() {
  const KeyGuide guide = context_.key_guide();
  const Translator& tr = context_.tr;
  if (columns_.active() == side) return {guide.choose(), guide.confirm()};
  std::vector<view::Prompt> prompts{guide.choose()};
  const view::Prompt start_game = guide.prompt({"Enter"}, watching() ? tr("Watch") : tr("Play"));
  if (chosen() != nullptr && columns_.active() == games) {
    prompts.insert(prompts.end(), {start_game, guide.prompt({"Right"}, tr("Options"))});
  } else if (chosen() != nullptr) {
    // Enter on a setting starts the game. Any other entry says for itself what it does.
    const MenuEntries entries = option_entries();
    const MenuEntry& entry = entries[std::min<std::size_t>(columns_.at(options), entries.size() - 1)];
    prompts.push_back(entry.item.value.empty() ? guide.confirm() : start_game);
    if (entry.adjust) prompts.push_back(guide.change());
  }
  prompts.push_back(guide.back());
  return prompts;
}

view::View HomeScreen::view() {
  return {view::Page{.title = "minowell",
                     .logo = true,
                     .side = columns_.view(side),
                     .main = {columns_.view(games)},
                     .aside = aside()},
          std::nullopt, prompts()};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Home& /*home*/) {
  return std::make_unique<HomeScreen>(context);
}

}  // namespace minowell
