#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "app/context.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "store/replay_file.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The records screen has tabs for the player's best results, their history and their totals. The replay of
/// any listed game can be watched from here.
class RecordsScreen : public Screen {
 public:
  explicit RecordsScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void advance(Millis time) override;
  view::View view() override;

 private:
  /// The side menu lists the tabs in this order.
  enum class Tab : std::uint8_t { bests, history, totals, back };

  // The columns are numbered from left to right.
  static constexpr int tabs = 0;
  static constexpr int list = 1;
  static constexpr int best_games = 2;

  struct Detail {
    std::vector<Record> best;
    std::vector<Record> progress;
  };

  Tab tab() const { return static_cast<Tab>(columns_.at(tabs)); }

  void show_page(std::int64_t page);
  void watch(std::int64_t id);
  /// Asks for the details of the category under the cursor, if that has changed.
  void follow_cursor();

  MenuEntries tab_entries();
  MenuEntries list_entries();
  MenuEntries category_entries();
  MenuEntries history_entries();
  MenuEntries best_game_entries();
  std::vector<view::Block> main_blocks();
  std::vector<view::Block> aside();
  std::vector<view::Prompt> prompts();

  Context& context_;
  Pending<std::vector<CategorySummary>> summaries_;
  std::optional<Category> detail_category_;
  Pending<Detail> detail_;
  std::int64_t page_ = 0;
  /// The query asks for one game more than a page shows, to find out whether there is another page.
  Pending<std::vector<Record>> history_;
  Pending<std::optional<Playback>> pending_replay_;
  MenuColumns columns_{{{[this] { return tab_entries(); }},
                        {[this] { return list_entries(); }, MenuColumns::Rewind::when_parent_moves},
                        {[this] { return best_game_entries(); }, MenuColumns::Rewind::when_entered}}};
};

constexpr int games_per_page = 50;
constexpr int best_games_shown = 5;
constexpr int results_in_the_chart = 100;

template <class T>
/// Returns the rows of a query without waiting, so there are none until it has been answered.
std::span<const T> rows_if_ready(const Pending<std::vector<T>>& pending) {
  return pending.ready() ? std::span<const T>(pending.wait()) : std::span<const T>();
}

view::Figures total_figures(const Translator& tr, std::span<const CategorySummary> summaries) {
  const auto sum = [&](auto Totals::* part) {
    auto total = Totals{}.*part;
    for (const CategorySummary& summary : summaries) total += summary.totals.*part;
    return total;
  };
  return {{{tr("Games"), number_text(sum(&Totals::games))},
           {tr("Time"), clock_text(sum(&Totals::time), 0)},
           {tr("Lines"), number_text(sum(&Totals::lines))},
           {tr("Pieces"), number_text(sum(&Totals::pieces))},
           {tr("Quads"), number_text(sum(&Totals::quads))},
           {tr("T-spins"), number_text(sum(&Totals::spins))}}};
}

view::Table most_played(const Translator& tr, std::span<const CategorySummary> summaries) {
  constexpr std::size_t most = 9;
  view::Table table{{{"", tr("Games"), tr("Time")}}};
  for (const auto& [category, totals, best] : summaries.first(std::min(most, summaries.size()))) {
    if (totals.games > 0)
      table.rows.push_back({game_label(tr, category), number_text(totals.games), clock_text(totals.time, 0)});
  }
  return table.rows.size() > 1 ? table : view::Table{};
}

/// Returns the label that best tells a game apart from its neighbours in the history.
std::string history_label(const Translator& tr, const Record& game) {
  if (game.category.mode.versus()) return opponent_label(tr, game.opponent, game.seats);
  return game.category.has_modes ? mode_and_goal(tr, game.category.mode) : title_of(tr, game.category);
}

/// Leaves out the versus categories, since a match has no best result.
std::vector<CategorySummary> with_bests(std::span<const CategorySummary> summaries) {
  std::vector<CategorySummary> kept(summaries.begin(), summaries.end());
  std::erase_if(kept, [](const CategorySummary& summary) { return summary.category.mode.versus(); });
  return kept;
}

std::vector<view::Block> game_blocks(const Translator& tr, const Record& game) {
  std::vector<view::Block> blocks{
      view::Note{tr("Game {}", game.id) + " — " + verdict_of(tr, game), view::Tone::plain},
      view::Figures{{{tr("Score"), number_text(game.score)},
                     {tr("Time"), clock_text(game.time, 2)},
                     {tr("Lines"), number_text(game.lines)},
                     {tr("Pieces"), number_text(game.pieces)},
                     {tr("PPS"), pps_text(game.pieces, game.time)},
                     {tr("KPP"), ratio_text(game.presses, game.pieces)},
                     {tr("Quads"), number_text(game.clears.back())},
                     game.category.mode.versus() ? view::Figure{tr("Attack"), number_text(game.attack)}
                                                 : view::Figure{tr("Level"), std::to_string(game.level)}}}};
  for (const view::Figure& figure : finesse_figures(tr, game.finesse, game.pieces))
    std::get<view::Figures>(blocks.back()).figures.push_back(figure);
  if (const std::string marks = marks_text(tr, game); !marks.empty())
    blocks.emplace_back(view::Note{"* " + marks});
  return blocks;
}

RecordsScreen::RecordsScreen(Context& context)
    : context_(context), summaries_(context.services.store.query(&Database::summaries).wait_briefly()) {
  follow_cursor();
  show_page(0);
}

void RecordsScreen::show_page(std::int64_t page) {
  page_ = page;
  history_ = context_.services.store
                 .query([page](Database& database) {
                   return database.history(page * games_per_page, games_per_page + 1);
                 })
                 .wait_briefly();
  columns_.move_to(list, page > 0 ? 1 : 0);
}

void RecordsScreen::watch(std::int64_t id) {
  pending_replay_ = context_.services.store
                        .query([id](Database& database) { return std::optional(open_replay(database, id)); },
                               Warning::Kind::replay_unreadable)
                        .wait_briefly();
  advance({});
}

void RecordsScreen::follow_cursor() {
  const std::vector<CategorySummary> summaries = with_bests(rows_if_ready(summaries_));
  if (tab() != Tab::bests || columns_.at(list) >= std::ssize(summaries) ||
      detail_category_ == summaries[columns_.at(list)].category)
    return;
  detail_category_ = summaries[columns_.at(list)].category;
  detail_ = context_.services.store
                .query([category = *detail_category_](Database& database) {
                  return Detail{database.best(category, best_games_shown),
                                database.progress(category, results_in_the_chart)};
                })
                .wait_briefly();
}

void RecordsScreen::advance(Millis /*time*/) {
  follow_cursor();
  if (!pending_replay_.ready()) return;
  if (const std::optional<Playback>& playback = pending_replay_.wait()) context_.navigator.open(*playback);
  pending_replay_ = {};
}

void RecordsScreen::on_key(const KeyInput& input) {
  if (!columns_.on_key(input) && input.goes_back()) context_.navigator.back();
  follow_cursor();
}

void RecordsScreen::on_click(const Click& click) {
  columns_.on_click(click);
  follow_cursor();
}

MenuEntries RecordsScreen::tab_entries() {
  const Translator& tr = context_.tr;
  const auto enter = [this] { columns_.step_in(); };
  const auto back = [this] { context_.navigator.back(); };
  return {{{tr("Bests")}, enter}, {{tr("History")}, enter}, {{tr("Totals")}, enter}, {{tr("Back")}, back}};
}

MenuEntries RecordsScreen::list_entries() {
  MenuEntries entries;
  if (tab() == Tab::bests) entries = category_entries();
  if (tab() == Tab::history) entries = history_entries();
  for (MenuEntry& entry : entries) entry.has_preview = !entry.item.detail.empty();
  return entries;
}

MenuEntries RecordsScreen::category_entries() {
  const Translator& tr = context_.tr;
  MenuEntries entries;
  for (const auto& [category, totals, best] : with_bests(rows_if_ready(summaries_))) {
    entries.push_back({{.label = title_of(tr, category),
                        .detail = category.has_modes ? mode_and_goal(tr, category.mode)
                                                     : tr("Games: {}", number_text(totals.games)),
                        .value = best ? starred_result(tr, *best) : "—"},
                       [this] { columns_.step_in(); }});
  }
  return entries;
}

MenuEntries RecordsScreen::history_entries() {
  const Translator& tr = context_.tr;
  const std::span<const Record> games = rows_if_ready(history_);
  MenuEntries entries;
  if (page_ > 0) entries.push_back({{tr("Newer games")}, [this] { show_page(page_ - 1); }});
  for (const Record& game : games.first(std::min<std::size_t>(games.size(), games_per_page))) {
    const Category& category = game.category;
    entries.push_back(
        {{.label = history_label(tr, game),
          .detail = date_text(game.date) +
                    (category.has_modes || category.mode.versus() ? "  " + title_of(tr, category) : ""),
          .value = starred_result(tr, game)},
         [this, id = game.id] { watch(id); }});
  }
  if (games.size() > games_per_page)
    entries.push_back({{tr("Older games")}, [this] { show_page(page_ + 1); }});
  return entries;
}

MenuEntries RecordsScreen::best_game_entries() {
  if (tab() != Tab::bests || !detail_.ready()) return {};
  MenuEntries entries;
  for (const Record& game : detail_.wait().best) {
    entries.push_back({{.label = day_text(game.date), .value = starred_result(context_.tr, game)},
                       [this, id = game.id] { watch(id); }});
  }
  if (!entries.empty()) entries.front().item.heading = context_.tr("Best games");
  return entries;
}

std::vector<view::Block> RecordsScreen::main_blocks() {
  const Translator& tr = context_.tr;
  if (tab() == Tab::back) return {};
  if (tab() == Tab::history ? !history_.ready() : !summaries_.ready())
    return {view::Note{tr("Reading the records…")}};
  if (tab() == Tab::totals)
    return {total_figures(tr, rows_if_ready(summaries_)), most_played(tr, rows_if_ready(summaries_))};
  const MenuEntries entries = list_entries();
  if (entries.empty() && tab() == Tab::bests && !rows_if_ready(history_).empty())
    return {view::Note{tr("No bests yet. Matches and the bot's games are in the history.")}};
  if (entries.empty())
    return {view::Note{tr("No games yet. Each one that you finish is kept here, with its replay.")}};
  return {columns_.view(list)};
}

std::vector<view::Block> RecordsScreen::aside() {
  const Translator& tr = context_.tr;
  if (tab() == Tab::history && !rows_if_ready(history_).empty()) {
    const int last = std::min(games_per_page, static_cast<int>(history_.wait().size())) - 1;
    return game_blocks(tr, history_.wait()[std::clamp(columns_.at(list) - (page_ > 0 ? 1 : 0), 0, last)]);
  }
  if (tab() != Tab::bests || !detail_category_) return {};
  if (!detail_.ready()) return {view::Note{tr("Reading the records…")}};
  if (detail_.wait().best.empty()) {
    return {view::Note{
        tr("No ranked result yet. A race must be finished, without a chosen seed or the bot's help.")}};
  }
  return {progress_chart(tr, detail_.wait().progress), columns_.view(best_games)};
}

std::vector<view::Prompt> RecordsScreen::prompts() {
  const KeyGuide guide = context_.key_guide();
  const bool on_a_game =
      columns_.active() == best_games || (columns_.active() == list && tab() == Tab::history);
  if (tab() == Tab::totals) return {guide.choose(), guide.back()};
  if (!on_a_game) return guide.menu();
  return {guide.choose(), guide.prompt({"Enter"}, context_.tr("Watch the replay")), guide.back()};
}

view::View RecordsScreen::view() {
  return {view::Page{.title = context_.tr("Records"),
                     .side = columns_.view(tabs),
                     .main = main_blocks(),
                     .aside = aside()},
          std::nullopt, prompts()};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Records& /*records*/) {
  return std::make_unique<RecordsScreen>(context);
}

}  // namespace minowell
