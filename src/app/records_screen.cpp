#include "app/records_screen.hpp"

#include <algorithm>
#include <span>

#include "app/replay_screen.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"
#include "store/replay_file.hpp"
#include "view/number_text.hpp"
#include "view/record_view.hpp"

namespace minowell {
namespace {

constexpr int games_a_page = 50;
constexpr int best_games_shown = 5;
constexpr int results_in_the_chart = 100;

template <class T>
std::span<const T> so_far(const Pending<std::vector<T>>& pending) {
  return pending.ready() ? std::span<const T>(pending.wait()) : std::span<const T>();
}

view::Figures total_figures(const Translator& tr, std::span<const CategorySummary> summaries) {
  const auto sum = [&](auto Totals::* part) {
    auto total = Totals{}.*part;
    for (const CategorySummary& summary : summaries) total += summary.totals.*part;
    return total;
  };
  return {{{tr("Games"), grouped(sum(&Totals::games))},
           {tr("Time"), clock_text(sum(&Totals::time), 0)},
           {tr("Lines"), grouped(sum(&Totals::lines))},
           {tr("Pieces"), grouped(sum(&Totals::pieces))},
           {tr("Fours"), grouped(sum(&Totals::fours))},
           {tr("T-spins"), grouped(sum(&Totals::spins))}}};
}

view::Table most_played(const Translator& tr, std::span<const CategorySummary> summaries) {
  constexpr std::size_t most = 9;
  view::Table table{{{"", tr("Games"), tr("Time")}}};
  for (const auto& [category, totals, best] : summaries.first(std::min(most, summaries.size()))) {
    if (totals.games > 0)
      table.rows.push_back({game_label(tr, category), grouped(totals.games), clock_text(totals.time, 0)});
  }
  return table.rows.size() > 1 ? table : view::Table{};
}

/// What most tells one game of the history from the next.
std::string history_label(const Translator& tr, const Record& game) {
  if (game.category.mode.versus()) return opponent_label(tr, game.opponent);
  return game.category.has_modes ? mode_and_goal(tr, game.category.mode) : title_of(tr, game.category);
}

/// Matches have no best.
std::vector<CategorySummary> with_bests(std::span<const CategorySummary> summaries) {
  std::vector<CategorySummary> kept(summaries.begin(), summaries.end());
  std::erase_if(kept, [](const CategorySummary& summary) { return summary.category.mode.versus(); });
  return kept;
}

std::vector<view::Block> game_blocks(const Translator& tr, const Record& game) {
  std::vector<view::Block> blocks{
      view::Note{tr("Game {}", game.id) + " — " + verdict_of(tr, game), view::Tone::plain},
      view::Figures{{{tr("Score"), grouped(game.score)},
                     {tr("Time"), clock_text(game.time, 2)},
                     {tr("Lines"), grouped(game.lines)},
                     {tr("Pieces"), grouped(game.pieces)},
                     {tr("Pieces / s"), pieces_a_second(game.pieces, game.time)},
                     {tr("Keys / piece"), ratio_text(game.presses, game.pieces)},
                     {tr("Fours"), grouped(game.clears.back())},
                     game.category.mode.versus() ? view::Figure{tr("Attack"), grouped(game.attack)}
                                                 : view::Figure{tr("Level"), std::to_string(game.level)}}}};
  for (const view::Figure& figure : finesse_figures(tr, game.finesse, game.pieces))
    std::get<view::Figures>(blocks.back()).figures.push_back(figure);
  if (const std::string marks = marks_text(tr, game); !marks.empty())
    blocks.emplace_back(view::Note{"* " + marks});
  return blocks;
}

}  // namespace

RecordsScreen::RecordsScreen(Context& context)
    : context_(context), summaries_(context.archive.ask(&Database::summaries).awaited_briefly()) {
  follow_cursor();
  turn_to(0);
}

void RecordsScreen::turn_to(std::int64_t page) {
  page_ = page;
  history_ =
      context_.archive
          .ask([page](Database& database) { return database.history(page * games_a_page, games_a_page + 1); })
          .awaited_briefly();
  list_.move_to(page > 0 ? 1 : 0);
}

void RecordsScreen::watch(std::int64_t id) {
  wanted_replay_ = context_.archive
                       .ask([id](Database& database) { return std::optional(open_replay(database, id)); },
                            Trouble::Kind::replay_unreadable)
                       .awaited_briefly();
  pass({});
}

void RecordsScreen::follow_cursor() {
  const std::vector<CategorySummary> summaries = with_bests(so_far(summaries_));
  if (tab() != Tab::bests || list_.at() >= std::ssize(summaries) ||
      detailed_ == summaries[list_.at()].category)
    return;
  detailed_ = summaries[list_.at()].category;
  detail_ = context_.archive
                .ask([category = *detailed_](Database& database) {
                  return Detail{database.best(category, best_games_shown),
                                database.progress(category, results_in_the_chart)};
                })
                .awaited_briefly();
}

void RecordsScreen::pass(Millis /*time*/) {
  follow_cursor();
  if (!wanted_replay_.ready()) return;
  if (const std::optional<Playback>& playback = wanted_replay_.wait()) context_.open<ReplayScreen>(*playback);
  wanted_replay_ = {};
}

void RecordsScreen::step_in() {
  if (column_ == Column::tabs && !list_choices().empty()) {
    column_ = Column::list;
  } else if (column_ == Column::list && !best_game_choices().empty()) {
    column_ = Column::best_games;
    best_games_.move_to(0);
  }
}

void RecordsScreen::on_key(const KeyInput& input) {
  const Tab before = tab();
  const bool used = (column_ == Column::tabs && tabs_.on_key(input, tab_choices())) ||
                    (column_ == Column::list && list_.on_key(input, list_choices())) ||
                    (column_ == Column::best_games && best_games_.on_key(input, best_game_choices()));
  if (tab() != before) list_.move_to(0);
  follow_cursor();
  if (used || !input.fresh()) return;
  const Key key = input.in_menus();
  if (key == "Esc" && column_ == Column::tabs) context_.back();
  if (key == "Esc" || key == "Left") column_ = column_ == Column::best_games ? Column::list : Column::tabs;
  if (key == "Right" || key == "Tab") step_in();
}

void RecordsScreen::on_click(const Click& click) {
  // A first click on a line only shows it.
  Choices lines = list_choices();
  if (column_ == Column::tabs || click.item != list_.at()) {
    for (Choice& line : lines) {
      if (!line.item.detail.empty()) line.choose = nullptr;
    }
  }
  if (list_.owns(click)) column_ = Column::list;
  if (best_games_.owns(click)) column_ = Column::best_games;
  if (tabs_.owns(click)) {
    column_ = Column::tabs;
    list_.move_to(0);
  }
  list_.on_click(click, lines);
  best_games_.on_click(click, best_game_choices());
  tabs_.on_click(click, tab_choices());
  follow_cursor();
}

Choices RecordsScreen::tab_choices() {
  const Translator& tr = context_.tr;
  const auto enter = [this] { step_in(); };
  const auto back = [this] { context_.back(); };
  return {{{tr("Bests")}, enter}, {{tr("History")}, enter}, {{tr("Totals")}, enter}, {{tr("Back")}, back}};
}

Choices RecordsScreen::list_choices() {
  if (tab() == Tab::bests) return category_choices();
  return tab() == Tab::history ? history_choices() : Choices{};
}

Choices RecordsScreen::category_choices() {
  const Translator& tr = context_.tr;
  Choices choices;
  for (const auto& [category, totals, best] : with_bests(so_far(summaries_))) {
    choices.push_back({{.label = title_of(tr, category),
                        .detail = category.has_modes ? mode_and_goal(tr, category.mode)
                                                     : tr("Games: {}", grouped(totals.games)),
                        .value = best ? starred_result(tr, *best) : "—"},
                       [this] { step_in(); }});
  }
  return choices;
}

Choices RecordsScreen::history_choices() {
  const Translator& tr = context_.tr;
  const std::span<const Record> games = so_far(history_);
  Choices choices;
  if (page_ > 0) choices.push_back({{tr("Newer games")}, [this] { turn_to(page_ - 1); }});
  for (const Record& game : games.first(std::min<std::size_t>(games.size(), games_a_page))) {
    const Category& category = game.category;
    choices.push_back(
        {{.label = history_label(tr, game),
          .detail = date_text(game.date) + (category.has_modes ? "  " + title_of(tr, category) : ""),
          .value = starred_result(tr, game)},
         [this, id = game.id] { watch(id); }});
  }
  if (games.size() > games_a_page) choices.push_back({{tr("Older games")}, [this] { turn_to(page_ + 1); }});
  return choices;
}

Choices RecordsScreen::best_game_choices() {
  if (tab() != Tab::bests || !detail_.ready()) return {};
  Choices choices;
  for (const Record& game : detail_.wait().best) {
    choices.push_back({{.label = day_text(game.date), .value = starred_result(context_.tr, game)},
                       [this, id = game.id] { watch(id); }});
  }
  if (!choices.empty()) choices.front().item.heading = context_.tr("Best games");
  return choices;
}

std::vector<view::Block> RecordsScreen::main_blocks() {
  const Translator& tr = context_.tr;
  if (tab() == Tab::back) return {};
  if (tab() == Tab::history ? !history_.ready() : !summaries_.ready())
    return {view::Note{tr("Reading the records…")}};
  if (tab() == Tab::totals)
    return {total_figures(tr, so_far(summaries_)), most_played(tr, so_far(summaries_))};
  const Choices choices = list_choices();
  if (choices.empty() && tab() == Tab::bests && !so_far(history_).empty())
    return {view::Note{tr("No bests yet. Matches and the bot's games are in the history.")}};
  if (choices.empty())
    return {view::Note{tr("No games yet. Each one that you finish is kept here, with its replay.")}};
  return {list_.view(choices, column_ == Column::list)};
}

std::vector<view::Block> RecordsScreen::aside() {
  const Translator& tr = context_.tr;
  if (tab() == Tab::history && !so_far(history_).empty()) {
    const int last = std::min(games_a_page, static_cast<int>(history_.wait().size())) - 1;
    return game_blocks(tr, history_.wait()[std::clamp(list_.at() - (page_ > 0 ? 1 : 0), 0, last)]);
  }
  if (tab() != Tab::bests || !detailed_) return {};
  if (!detail_.ready()) return {view::Note{tr("Reading the records…")}};
  if (detail_.wait().best.empty()) {
    return {view::Note{
        tr("No result counts yet. A race must be won, and a chosen seed or the bot's help never counts.")}};
  }
  return {progress_chart(tr, detail_.wait().progress),
          best_games_.view(best_game_choices(), column_ == Column::best_games)};
}

std::vector<view::Hint> RecordsScreen::hints() {
  const bool on_a_game = column_ == Column::best_games || (column_ == Column::list && tab() == Tab::history);
  if (tab() == Tab::totals) return {choose_hint(context_), back_hint(context_)};
  if (!on_a_game) return menu_hints(context_);
  return {choose_hint(context_), hint(context_, {"Enter"}, context_.tr("Watch the replay")),
          back_hint(context_)};
}

view::View RecordsScreen::view() {
  return {view::Page{.title = context_.tr("Records"),
                     .side = tabs_.view(tab_choices(), column_ == Column::tabs),
                     .main = main_blocks(),
                     .aside = aside()},
          std::nullopt, hints()};
}

}  // namespace minowell
