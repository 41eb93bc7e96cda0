#include "app/home_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/continue_screen.hpp"
#include "app/diagrams_screen.hpp"
#include "app/drill_screen.hpp"
#include "app/game_screen.hpp"
#include "app/practice_screen.hpp"
#include "app/records_screen.hpp"
#include "app/settings_screen.hpp"
#include "app/versus_screen.hpp"
#include "formats/modes.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"
#include "view/number_text.hpp"
#include "view/record_view.hpp"

namespace minowell {
namespace {

/// Enough to find a game of the player's own among matches and watched games.
constexpr int games_recalled = 20;

}  // namespace

HomeScreen::HomeScreen(Context& context)
    : context_(context),
      finding_unfinished_(context.archive.has_unfinished()),
      summaries_(context.archive.ask(&Database::summaries)) {
  context.catalogue.refresh();
  list_games();
  if (const std::optional<Order>& last = context.last_order; !last) {
    move_to(Line::play);
    latest_games_ =
        context.archive.ask([](Database& database) { return database.history(0, games_recalled); });
  } else if (last->mode.versus()) {
    move_to(Line::versus);
  } else {
    move_to(last->by_bot ? Line::watch : Line::play);
    column_ = Column::games;
  }
  follow_cursor();
  finding_unfinished_.awaited_briefly();
  offer_to_continue();
}

void HomeScreen::list_games() {
  catalogue_ = context_.catalogue.latest();
  const std::vector<Order> before = std::exchange(orders_, {});
  const std::optional<Order>& last = context_.last_order;
  for (const std::shared_ptr<const RuleSet>& set : catalogue_->sets) {
    Order order{.set = set, .mode = usual_mode(*set)};
    if (orders_.size() < before.size() && before[orders_.size()].set == set) {
      order = before[orders_.size()];
    } else if (!touched_ && last && last->set->name == set->name && *last->set->rules == *set->rules) {
      order.level = last->level;
      if (set->has_modes && !last->mode.versus()) order.mode = last->mode;
      games_.move_to(static_cast<int>(orders_.size()));
    }
    orders_.push_back(std::move(order));
  }
  games_.move_to(std::min(games_.at(), static_cast<int>(orders_.size() + catalogue_->broken.size()) - 1));
  if (chosen() == nullptr && column_ == Column::options) column_ = Column::games;
}

void HomeScreen::offer_to_continue() {
  if (!finding_unfinished_.ready()) return;
  const Line before = line();
  has_unfinished_ = std::exchange(finding_unfinished_, {}).wait();
  move_to(before);
}

void HomeScreen::pass(Millis time) {
  offer_to_continue();
  const bool complete = !context_.catalogue.refreshing();
  if (context_.catalogue.latest() != catalogue_) {
    list_games();
    follow_cursor();
  }
  if (complete && !touched_ && latest_games_.ready()) offer_again(std::exchange(latest_games_, {}).wait());
  preview_.pass(time);
}

void HomeScreen::offer_again(const std::vector<Record>& latest_games) {
  for (const Record& game : latest_games) {
    const auto order = std::ranges::find_if(orders_, [&](const Order& listed) {
      return Category::of(*listed.set, {}).same_rules(game.category);
    });
    if (order == orders_.end() || game.marks.bot || game.category.mode.versus()) continue;
    const LevelRules& levels = order->set->rules->levels;
    order->level = std::clamp(game.first_level, levels.first, levels.highest_start);
    if (order->set->has_modes) order->mode = game.category.mode;
    games_.move_to(static_cast<int>(order - orders_.begin()));
    follow_cursor();
    return;
  }
}

void HomeScreen::follow_cursor() {
  if (chosen() != nullptr) {
    preview_.show(chosen()->set);
  } else {
    preview_.rest();
  }
}

void HomeScreen::on_return() {
  finding_unfinished_ = context_.archive.has_unfinished().awaited_briefly();
  offer_to_continue();
  preview_.follow_settings();
  preview_.stir();
}

void HomeScreen::enter_games() {
  column_ = Column::games;
  if (!watching() && !practising()) move_to(Line::play);
}

Order* HomeScreen::chosen() {
  return games_.at() < std::ssize(orders_) ? &orders_[games_.at()] : nullptr;
}

void HomeScreen::start() {
  if (chosen() == nullptr) return;
  chosen()->by_bot = watching();
  if (practising()) {
    context_.open<PracticeScreen>(PracticeOrder{chosen()->set, chosen()->level});
  } else {
    context_.go<GameScreen>(*chosen());
  }
}

void HomeScreen::on_key(const KeyInput& input) {
  touched_ = true;
  navigate(input);
  follow_cursor();
}

void HomeScreen::navigate(const KeyInput& input) {
  const bool used = (column_ == Column::side && side_.on_key(input, side_choices())) ||
                    (column_ == Column::games && games_.on_key(input, game_choices())) ||
                    (column_ == Column::options && options_.on_key(input, option_choices()));
  if (used || !input.fresh()) return;
  const Key key = input.in_menus();
  if (key == "Esc" && column_ == Column::side) move_to(Line::quit);
  if (key == "Esc" || key == "Left") step_across(-1);
  if (key == "Tab" || key == "Right") step_across(1);
}

void HomeScreen::step_across(int direction) {
  if (direction < 0) {
    column_ = column_ == Column::options ? Column::games : Column::side;
  } else if (column_ == Column::games && chosen() != nullptr) {
    column_ = Column::options;
    options_.move_to(0);
  } else {
    enter_games();
  }
}

void HomeScreen::on_click(const Click& click) {
  touched_ = true;
  // A first click on a game only shows it; the next one plays it.
  Choices games = game_choices();
  if (column_ == Column::side || click.item != games_.at()) {
    for (Choice& game : games) game.choose = nullptr;
  }
  if (games_.on_click(click, games)) {
    enter_games();
  } else if (options_.on_click(click, option_choices())) {
    column_ = Column::options;
  } else if (side_.owns(click)) {
    column_ = Column::side;
    side_.on_click(click, side_choices());
  }
  follow_cursor();
}

Choices HomeScreen::side_choices() {
  const Translator& tr = context_.tr;
  Choices choices{{{tr("Play")}, [this] { column_ = Column::games; }},
                  {{tr("Versus")}, [this] { context_.open<VersusScreen>(); }},
                  {{tr("Practice")}, [this] { column_ = Column::games; }},
                  {{tr("Watch")}, [this] { column_ = Column::games; }},
                  {{tr("Records")}, [this] { context_.open<RecordsScreen>(); }},
                  {{tr("Settings")}, [this] { context_.open<SettingsScreen>(); }},
                  {{tr("Quit")}, [this] { context_.quitting = true; }}};
  if (has_unfinished_)
    choices.insert(choices.begin(), {{tr("Continue")}, [this] { context_.open<ContinueScreen>(); }});
  return choices;
}

Choices HomeScreen::game_choices() {
  const Translator& tr = context_.tr;
  constexpr auto headings =
      names<RuleSet::Group>(wording("As played today"), wording("The originals"), wording("Your own"));
  Choices choices;
  std::optional<RuleSet::Group> group;
  const auto heading = [&](RuleSet::Group next) {
    return std::exchange(group, next) == next ? "" : tr(headings[next]);
  };
  for (const Order& order : orders_) {
    const RuleSet& set = *order.set;
    choices.push_back({{title_of(tr, set), summary_of(tr, set), heading(set.group)}, [this] { start(); }});
  }
  for (const Catalogue::Broken& file : catalogue_->broken) {
    choices.push_back({{.label = file.name,
                        .detail = tr("This file has a mistake"),
                        .heading = heading(RuleSet::Group::own),
                        .tone = view::Tone::bad}});
  }
  return choices;
}

Choices HomeScreen::practice_choices() {
  const Translator& tr = context_.tr;
  return {{{tr("Free play")}, [this] { start(); }},
          {{tr("Set-ups")}, [this] { context_.open<DiagramsScreen>(chosen()->set); }},
          {{tr("Finesse drill")}, [this] { context_.open<DrillScreen>(chosen()->set); }}};
}

Choices HomeScreen::option_choices() {
  if (chosen() == nullptr) return {};
  if (practising()) return practice_choices();
  const Translator& tr = context_.tr;
  Order& order = *chosen();
  const LevelRules& levels = order.set->rules->levels;
  const int level = order.level.value_or(levels.first);
  const auto play = [this] { start(); };
  Choices choices;
  if (order.set->has_modes) {
    const auto next_mode = [&order](int step) {
      order.mode = usual_mode(neighbour(solo_modes, order.mode.kind, step));
    };
    choices.push_back({{.label = tr("Mode"), .value = mode_label(tr, order.mode.kind)}, play, next_mode});
    choices.push_back({{.label = tr("Goal"), .value = goal_label(tr, order.mode)}, play});
    if (goals_of(order.mode.kind).size() > 1) {
      choices.back().adjust = [&order](int step) {
        order.mode.goal = neighbour(goals_of(order.mode.kind), order.mode.goal, step);
      };
    }
  }
  // The line stays where the level cannot be chosen, so that nothing moves as the modes go by.
  choices.push_back(
      {{.label = tr("Level"), .value = order.mode.level_rises() ? std::to_string(level) : "—"}, play});
  if (order.mode.level_rises()) {
    choices.back().adjust = [&order, &levels, level](int step) {
      order.level = std::clamp(level + step, levels.first, levels.highest_start);
    };
  }
  choices.push_back({{tr("Start")}, play});
  return choices;
}

view::Note HomeScreen::best_of(const Order& order) const {
  const Translator& tr = context_.tr;
  if (practising()) return {tr("Nothing is recorded.")};
  if (watching()) return {tr("The bot plays, and you watch.")};
  const std::vector<CategorySummary>* const summaries = summaries_.get();
  if (summaries == nullptr) return {" "};  // The line keeps its room until the answer comes.
  const auto found =
      std::ranges::find(*summaries, Category::of(*order.set, order.mode), &CategorySummary::category);
  if (found == summaries->end()) return {tr("No games yet")};
  const std::string games = tr("Games: {}", grouped(found->totals.games));
  return {found->best ? tr("Best: {}", starred_result(tr, *found->best)) + "   " + games : games};
}

std::vector<view::Block> HomeScreen::aside() {
  if (chosen() == nullptr)
    return {view::Note{catalogue_->broken[games_.at() - orders_.size()].fault, view::Tone::bad}};
  constexpr auto abouts = names<Line>(
      wording("Go on with an unfinished game."), "", wording("Play Modern against the bot or a friend."), "",
      "", wording("Your bests, your history and its replays."),
      wording("Handling, keys, picture and language."), wording("Games are saved as you play."));
  // The options of the chosen game would seem to belong to that line.
  if (!abouts[line()].empty())
    return {preview_.view(), view::Note{context_.tr(abouts[line()]), view::Tone::plain}};
  return {preview_.view(), best_of(*chosen()), options_.view(option_choices(), column_ == Column::options)};
}

std::vector<view::Hint> HomeScreen::hints() {
  const Translator& tr = context_.tr;
  if (column_ == Column::side) return {choose_hint(context_), confirm_hint(context_)};
  std::vector<view::Hint> hints{choose_hint(context_)};
  if (chosen() != nullptr) {
    hints.push_back(hint(context_, {"Enter"}, watching() ? tr("Watch") : tr("Play")));
    if (column_ == Column::games) hints.push_back(hint(context_, {"Right"}, tr("Options")));
    if (column_ == Column::options && !practising()) hints.push_back(change_hint(context_));
  }
  hints.push_back(back_hint(context_));
  return hints;
}

view::View HomeScreen::view() {
  return {view::Page{.title = "minowell",
                     .logo = true,
                     .side = side_.view(side_choices(), column_ == Column::side),
                     .main = {games_.view(game_choices(), column_ == Column::games)},
                     .aside = aside()},
          std::nullopt, hints()};
}

}  // namespace minowell
