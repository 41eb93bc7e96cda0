#include <algorithm>
#include <utility>

#include "app/home_section.hpp"
#include "movegen/placement.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "present/thumbnail.hpp"
#include "rules/mode_choice.hpp"

namespace minowell {
namespace {

/// The Play section has a card for each mode of the modern game, and one for every other rule set that can be
/// played alone. A rule file with a mistake has a card too, which says what is wrong.
class PlaySection : public HomeSection {
 public:
  PlaySection(Context& context, DialogStack& dialogs);

  int card_count() const override { return static_cast<int>(requests_.size() + catalogue_->broken.size()); }
  MenuEntries cards() override;
  MenuEntries options(int card) override;
  std::optional<MenuPreview::Subject> subject(int card) const override;
  std::vector<view::Block> summary(int card) const override;
  std::vector<view::Block> notes(int /*card*/) const override { return {}; }
  Shortcuts shortcuts(int card) override;
  void reread_records() override {
    summaries_ = context_.services.store.query(&Database::summaries).wait_briefly();
  }
  std::optional<int> catch_up(bool touched) override;

 private:
  bool is_broken(int card) const { return card >= std::ssize(requests_); }
  /// Rebuilds the cards from the latest catalogue of rule sets. A game that was listed before keeps its
  /// options.
  void list_games();
  /// Gives the card of such a game its mode and level, and returns it.
  std::optional<int> select(const Category& category, std::optional<int> level);
  const CategorySummary* summary_of_games(const GameRequest& request) const;
  std::string best_of(const GameRequest& request) const;
  view::Item item_for(const GameRequest& request) const;
  void start(int card, bool by_bot);
  MenuEntry level_entry(int card);
  Question level_grid(int card);

  Context& context_;
  DialogStack& dialogs_;
  std::shared_ptr<const Catalogue> catalogue_;
  std::vector<GameRequest> requests_;
  Pending<std::vector<CategorySummary>> summaries_;
  Pending<std::vector<Record>> latest_games_;
  bool knows_last_game_ = false;
};

/// This many recent records are enough to find a solo game of the player's among matches and watched games.
constexpr int recent_games_searched = 20;

bool has_card_per_mode(const RuleSet& set) {
  return set.group == RuleSet::Group::today && set.has_modes;
}

/// Returns the index of the first piece that is not one of the usual seven, or else of the second piece.
int telling_piece(const Rules& rules) {
  const auto unusual = std::ranges::find_if(
      rules.pieces, [](const PieceRules& kind) { return !movegen::tetromino_of(kind.letter); });
  return unusual != rules.pieces.end() ? static_cast<int>(unusual - rules.pieces.begin()) : 1;
}

PlaySection::PlaySection(Context& context, DialogStack& dialogs)
    : context_(context), dialogs_(dialogs), summaries_(context.services.store.query(&Database::summaries)) {
  list_games();
  for (const GameRequest& earlier : context.remembered.requests)
    select(Category::of(*earlier.set, earlier.mode), earlier.level);
  if (context.remembered.last_request() != nullptr) return;
  latest_games_ = context.services.store.query(
      [](Database& database) { return database.history(0, recent_games_searched); });
}

void PlaySection::list_games() {
  catalogue_ = context_.services.catalogue.latest();
  const std::vector<GameRequest> before = std::exchange(requests_, {});
  for (const std::shared_ptr<const RuleSet>& set : catalogue_->sets) {
    if (set->only_versus()) continue;
    if (!has_card_per_mode(*set)) requests_.push_back({.set = set, .mode = default_mode(*set)});
    for (const Mode::Kind kind : solo_modes) {
      if (has_card_per_mode(*set)) requests_.push_back({.set = set, .mode = default_mode(kind)});
    }
  }
  for (std::size_t card = 0; card < std::min(before.size(), requests_.size()); ++card) {
    if (before[card].set == requests_[card].set) requests_[card] = before[card];
  }
}

std::optional<int> PlaySection::select(const Category& category, std::optional<int> level) {
  const auto request = std::ranges::find_if(requests_, [&](const GameRequest& listed) {
    return Category::of(*listed.set, {}).same_rules(category) &&
           (!has_card_per_mode(*listed.set) || listed.mode.kind == category.mode.kind);
  });
  if (request == requests_.end() || category.mode.versus()) return std::nullopt;
  if (level && !problem_with_level(*request->set->rules, *level)) request->level = level;
  if (request->set->has_modes) request->mode = category.mode;
  return static_cast<int>(request - requests_.begin());
}

std::optional<int> PlaySection::catch_up(bool touched) {
  const bool complete = !context_.services.catalogue.refreshing();
  if (context_.services.catalogue.latest() != catalogue_) list_games();
  if (touched || knows_last_game_) return std::nullopt;
  std::optional<int> card;
  if (const GameRequest* const last = context_.remembered.last_request()) {
    card = select(Category::of(*last->set, last->mode), last->level);
  } else if (complete && latest_games_.ready()) {
    // Pressing Enter twice plays the last game again, even after the program has been restarted.
    for (const Record& game : latest_games_.wait()) {
      if (!card && !game.marks.bot) card = select(game.category, game.first_level);
    }
  }
  knows_last_game_ = card.has_value();
  return card;
}

const CategorySummary* PlaySection::summary_of_games(const GameRequest& request) const {
  const std::vector<CategorySummary>* const summaries = summaries_.get();
  if (summaries == nullptr) return nullptr;
  const auto found = std::ranges::find(*summaries, Category::of(*request.set, request.mode, request.level),
                                       &CategorySummary::category);
  return found != summaries->end() ? &*found : nullptr;
}

std::string PlaySection::best_of(const GameRequest& request) const {
  const CategorySummary* const games = summary_of_games(request);
  return games != nullptr && games->best ? starred_result(context_.tr, *games->best) : "";
}

view::Item PlaySection::item_for(const GameRequest& request) const {
  const Translator& tr = context_.tr;
  const RuleSet& set = *request.set;
  view::Item item{.label = title_of(tr, set), .value = best_of(request), .per_row = 2};
  if (has_card_per_mode(set)) {
    item.label = mode_label(tr, request.mode.kind);
    item.detail = goal_label(tr, request.mode);
  } else if (set.group == RuleSet::Group::tutorials) {
    item.detail = fmt::format("{} × {}", set.rules->board.width, set.rules->board.height);
  } else {
    item.detail = summary_of(tr, set);
  }
  if (has_card_per_mode(set) || set.group == RuleSet::Group::tutorials) item.per_row = 5;
  if (!context_.input.front_end.shows_cards) return item;
  if (item.per_row == 2 && !item.value.empty()) item.value = tr("Best: {}", item.value);
  // The modern game's modes get the T, I, Z, L and S.
  constexpr auto pieces = enum_table<Mode::Kind>(2, 0, 4, 6, 3, 1);
  item.icon =
      set.group == RuleSet::Group::tutorials
          ? board_icon(set, context_.settings())
          : piece_icon(set, context_.settings(),
                       has_card_per_mode(set) ? pieces[request.mode.kind] : telling_piece(*set.rules));
  return item;
}

MenuEntries PlaySection::cards() {
  const Translator& tr = context_.tr;
  constexpr auto headings =
      names<RuleSet::Group>(translatable("Modern"), translatable("From five programming tutorials"),
                            translatable("Your own"), translatable("From console and arcade"));
  MenuEntries entries;
  std::optional<RuleSet::Group> group;
  const auto add = [&](view::Item item, RuleSet::Group its_group) {
    if (std::exchange(group, its_group) != its_group) item.heading = tr(headings[its_group]);
    const int card = static_cast<int>(entries.size());
    entries.push_back(card_entry(context_, std::move(item), [this, card] { start(card, false); }));
  };
  for (const GameRequest& request : requests_) add(item_for(request), request.set->group);
  for (const Catalogue::Broken& file : catalogue_->broken) {
    add({.label = file.name, .detail = tr("This file has a mistake"), .tone = view::Tone::bad, .per_row = 2},
        RuleSet::Group::own);
  }
  return entries;
}

void PlaySection::start(int card, bool by_bot) {
  if (is_broken(card)) return;
  GameRequest request = requests_[card];
  request.by_bot = by_bot;
  context_.navigator.go(std::move(request));
}

Question PlaySection::level_grid(int card) {
  const Translator& tr = context_.tr;
  GameRequest request = requests_.at(card);
  const LevelRules& levels = request.set->rules->levels;
  Question question{tr("Starting level"), "", {}};
  for (int level = levels.first; level <= levels.highest_start; level += levels.start_step) {
    request.level = level;
    view::Item item{.label = std::to_string(level), .per_row = 5};
    if (request.set->ranks_starts_apart && context_.input.front_end.shows_cards)
      item.value = best_of(request);
    question.answers.push_back(
        {std::move(item), dialogs_.closing([this, card, level] { requests_.at(card).level = level; })});
  }
  return question;
}

MenuEntry PlaySection::level_entry(int card) {
  GameRequest& request = requests_[card];
  const LevelRules& levels = request.set->rules->levels;
  const int level = request.level.value_or(levels.first);
  const int place = (level - levels.first) / levels.start_step;
  return {.item = {.label = context_.tr("Level"), .value = std::to_string(level)},
          .choose = [this, card, place] { dialogs_.ask([this, card] { return level_grid(card); }, place); },
          .adjust =
              [&request, &levels, level](int step) {
                request.level =
                    std::clamp(level + step * levels.start_step, levels.first, levels.highest_start);
              },
          .opens_on_click = true};
}

MenuEntries PlaySection::options(int card) {
  if (is_broken(card)) return {};
  const Translator& tr = context_.tr;
  GameRequest& request = requests_[card];
  const RuleSet& set = *request.set;
  const auto play = [this, card] { start(card, false); };
  MenuEntries entries;
  if (set.has_modes && !has_card_per_mode(set)) {
    entries.push_back(
        {{.label = tr("Mode"), .value = mode_label(tr, request.mode.kind)}, play, [&request](int step) {
           request.mode = default_mode(cycled(solo_modes, request.mode.kind, step));
         }});
  }
  if (set.has_modes && goals_of(request.mode.kind).size() > 1) {
    entries.push_back(
        {{.label = tr("Goal"), .value = goal_label(tr, request.mode)}, play, [&request](int step) {
           request.mode.goal = cycled(goals_of(request.mode.kind), request.mode.goal, step);
         }});
  }
  if (request.mode.level_rises() && set.rules->levels.highest_start > set.rules->levels.first)
    entries.push_back(level_entry(card));
  if (set.group == RuleSet::Group::tutorials || set.group == RuleSet::Group::own) {
    entries.push_back({{tr("See inside it")}, [this, &request] {
                         context_.navigator.open(
                             PracticeRequest{.set = request.set, .level = request.level, .inside = true});
                       }});
  }
  entries.push_back({{tr("Watch the bot")}, [this, card] { start(card, true); }});
  entries.push_back(start_entry(tr("Start"), play));
  return entries;
}

Shortcuts PlaySection::shortcuts(int card) {
  if (is_broken(card)) return {};
  return {{{"W", "Pad Y"}, context_.tr("Watch the bot"), [this, card] { start(card, true); }}};
}

std::optional<MenuPreview::Subject> PlaySection::subject(int card) const {
  return is_broken(card) ? std::nullopt : std::optional(MenuPreview::Subject{requests_[card].set});
}

std::vector<view::Block> PlaySection::summary(int card) const {
  const Translator& tr = context_.tr;
  if (is_broken(card))
    return {view::Note{catalogue_->broken.at(card - requests_.size()).error, view::Tone::bad}};
  const GameRequest& request = requests_[card];
  const CategorySummary* const games = summary_of_games(request);
  std::vector<view::Block> blocks;
  if (games != nullptr && games->best) {
    const std::string mean = mean_result(games->latest);
    blocks.emplace_back(view::Headline{.label = tr("Best"),
                                       .value = starred_result(tr, *games->best),
                                       .detail = mean.empty()
                                                     ? tr("Games: {}", number_text(games->totals.games))
                                                     : tr("Last five: {}", mean)});
  }

  constexpr auto descriptions =
      names<Mode::Kind>(translatable("Fill a row to clear it. Score all you can while the speed rises."),
                        translatable("Clear the lines as fast as you can."),
                        translatable("Score all you can before the time is up."),
                        translatable("Dig through the garbage as fast as you can."),
                        translatable("Play at your own pace. You cannot lose."), "");
  blocks.emplace_back(view::Note{has_card_per_mode(*request.set) ? tr(descriptions[request.mode.kind])
                                                                 : summary_of(tr, *request.set)});
  return blocks;
}

}  // namespace

std::unique_ptr<HomeSection> play_section(Context& context, DialogStack& dialogs) {
  return std::make_unique<PlaySection>(context, dialogs);
}

}  // namespace minowell
