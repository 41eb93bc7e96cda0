#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "app/context.hpp"
#include "present/charts.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "store/replay_file.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The records screen has tabs for the player's best results, their progress, their history, their opponents
/// and their totals. The replay of any listed game can be watched from here.
class RecordsScreen : public Screen {
 public:
  explicit RecordsScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void advance(Millis time) override;
  view::View view() override;

 private:
  /// The side menu lists the tabs in this order.
  enum class Tab : std::uint8_t { bests, progress, history, opponents, totals, back };

  // The columns are numbered from left to right.
  static constexpr int tabs = 0;
  static constexpr int list = 1;
  static constexpr int best_games = 2;

  /// A `Selection` says which games the details are about.
  struct Selection {
    Category category;
    int games = 0;

    bool operator==(const Selection&) const = default;
  };
  struct Detail {
    std::vector<Record> best;
    std::vector<Record> progress;
  };

  Tab tab() const { return static_cast<Tab>(columns_.at(tabs)); }
  /// Leaves out the versus categories, since a match has no best result, and puts those without one last.
  std::vector<CategorySummary> ranked_categories() const;
  /// Returns the game of the history that is under the cursor, or the nearest one.
  const Record* game_under_cursor() const;

  void show_page(std::int64_t page);
  void watch(std::int64_t id);
  /// Asks for the details of the chosen category, if that has changed.
  void follow_cursor();

  MenuEntries tab_entries();
  MenuEntries list_entries();
  MenuEntries category_entries();
  MenuEntries progress_entries();
  MenuEntries history_entries();
  MenuEntries opponent_entries() const;
  MenuEntries best_game_entries();
  view::Note why_empty() const;
  std::vector<view::Block> progress_blocks() const;
  std::vector<view::Block> main_blocks();
  std::vector<view::Block> aside();
  std::vector<view::Prompt> prompts();

  Context& context_;
  Pending<std::vector<CategorySummary>> summaries_;
  Pending<std::vector<OpponentStats>> opponents_;
  /// Bests and Progress are about the ranked category with this index.
  int category_ = 0;
  int games_charted_ = 30;
  std::optional<Selection> selection_;
  Pending<Detail> detail_;
  /// The history shows all games if this is 0, and otherwise those of one summary, counted from 1.
  int filter_ = 0;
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
constexpr std::array chart_lengths{10, 30, 100, 300};

/// Returns the rows of a query without waiting, so there are none until it has been answered.
template <class T>
std::span<const T> rows_if_ready(const Pending<std::vector<T>>& pending) {
  return pending.ready() ? std::span<const T>(pending.wait()) : std::span<const T>();
}

/// Returns the mode as the name of a category that has one, with the rules if those are the player's own.
std::string category_label(const Translator& tr, const Category& category) {
  if (!category.has_modes || category.mode.versus()) return game_label(tr, category);
  const std::string mode = mode_and_goal(tr, category.mode);
  return category.variant == 0 ? mode : tr("{} ({})", mode, title_of(tr, category));
}

bool has_star(const MenuEntries& entries) {
  return std::ranges::any_of(entries, [](const MenuEntry& entry) { return entry.item.value.ends_with('*'); });
}

RecordsScreen::RecordsScreen(Context& context)
    : context_(context), summaries_(context.services.store.query(&Database::summaries).wait_briefly()) {
  follow_cursor();
  show_page(0);
}

std::vector<CategorySummary> RecordsScreen::ranked_categories() const {
  std::vector<CategorySummary> kept;
  for (const bool with_a_best : {true, false}) {
    for (const CategorySummary& summary : rows_if_ready(summaries_)) {
      if (!summary.category.mode.versus() && summary.best.has_value() == with_a_best) kept.push_back(summary);
    }
  }
  return kept;
}

const Record* RecordsScreen::game_under_cursor() const {
  const std::span<const Record> games = rows_if_ready(history_);
  if (games.empty()) return nullptr;
  const int entries_above = page_ > 0 ? 2 : 1;
  return &games[std::clamp(columns_.at(list) - entries_above, 0,
                           std::min(games_per_page, static_cast<int>(games.size())) - 1)];
}

void RecordsScreen::show_page(std::int64_t page) {
  page_ = page;
  const std::optional<Category> only =
      filter_ > 0 ? std::optional(summaries_.wait().at(filter_ - 1).category) : std::nullopt;
  history_ = context_.services.store
                 .query([page, only](Database& database) {
                   return database.history(page * games_per_page, games_per_page + 1, only);
                 })
                 .wait_briefly();
  columns_.move_to(list, page > 0 ? 2 : 0);
}

void RecordsScreen::watch(std::int64_t id) {
  pending_replay_ = context_.services.store
                        .query([id](Database& database) { return std::optional(open_replay(database, id)); },
                               Warning::Kind::replay_unreadable)
                        .wait_briefly();
  advance({});
}

void RecordsScreen::follow_cursor() {
  if (tab() == Tab::opponents && !opponents_.ready() && !opponents_.outstanding())
    opponents_ = context_.services.store.query(&Database::opponents).wait_briefly();
  const std::vector<CategorySummary> categories = ranked_categories();
  if (categories.empty()) return;
  if (tab() == Tab::bests) category_ = columns_.at(list);
  const Selection wanted{at_or_last(categories, category_).category, games_charted_};
  if (std::exchange(selection_, wanted) == wanted) return;
  detail_ = context_.services.store
                .query([wanted](Database& database) {
                  return Detail{database.best(wanted.category, best_games_shown),
                                database.progress(wanted.category, wanted.games)};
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
  return {{{tr("Bests")}, enter},   {{tr("Progress")}, enter},
          {{tr("History")}, enter}, {{tr("Opponents")}, enter},
          {{tr("Totals")}, enter},  {{tr("Back")}, [this] { context_.navigator.back(); }}};
}

MenuEntries RecordsScreen::list_entries() {
  MenuEntries entries;
  if (tab() == Tab::bests) entries = category_entries();
  if (tab() == Tab::progress) entries = progress_entries();
  if (tab() == Tab::history) entries = history_entries();
  if (tab() == Tab::opponents) entries = opponent_entries();
  for (MenuEntry& entry : entries) entry.has_preview = !entry.item.detail.empty();
  return entries;
}

MenuEntries RecordsScreen::category_entries() {
  const Translator& tr = context_.tr;
  MenuEntries entries;
  for (const auto& [category, totals, best, latest] : ranked_categories()) {
    const std::string mean = mean_result(latest);
    std::string detail =
        mean.empty() ? tr("Games: {}", number_text(totals.games)) : tr("Last five: {}", mean);
    if (category.has_modes && category.variant != 0) detail = tr("{}, {}", title_of(tr, category), detail);
    entries.push_back(
        {{.label = category.has_modes ? mode_and_goal(tr, category.mode) : title_of(tr, category),
          .detail = detail,
          .value = best ? starred_result(tr, *best) : "—"},
         [this] { columns_.step_in(); }});
  }
  return entries;
}

MenuEntries RecordsScreen::progress_entries() {
  const Translator& tr = context_.tr;
  const int count = static_cast<int>(ranked_categories().size());
  if (!selection_) return {};
  return {{.item = {.label = tr("Game"), .value = category_label(tr, selection_->category)},
           .adjust = [this, count](int step) { category_ = (category_ + step + count) % count; }},
          {.item = {.label = tr("Latest games"), .value = std::to_string(games_charted_)},
           .adjust = [this](int step) { games_charted_ = cycled(chart_lengths, games_charted_, step); }}};
}

MenuEntries RecordsScreen::history_entries() {
  const Translator& tr = context_.tr;
  const std::span<const Record> games = rows_if_ready(history_);
  const std::span<const CategorySummary> summaries = rows_if_ready(summaries_);
  if (games.empty() && filter_ == 0) return {};
  const auto next_filter = [this, count = static_cast<int>(summaries.size()) + 1](int step) {
    filter_ = (filter_ + step + count) % count;
    show_page(0);
  };
  MenuEntries entries{{.item = {.label = tr("Show"),
                                .value = filter_ == 0 ? tr("All games")
                                                      : category_label(tr, summaries[filter_ - 1].category)},
                       .adjust = next_filter}};
  if (page_ > 0) entries.push_back({{tr("Newer games")}, [this] { show_page(page_ - 1); }});
  for (const Record& game : games.first(std::min<std::size_t>(games.size(), games_per_page))) {
    const Category& category = game.category;
    std::string rules = category.has_modes || game.is_match() ? "  " + title_of(tr, category) : "";
    // A race is listed under the opponent's name, so its mode has to be here.
    if (game.is_match() && !category.mode.versus()) rules = "  " + category_label(tr, category);
    entries.push_back({{.label = history_label(tr, game),
                        .detail = date_text(game.date) + rules,
                        .value = starred_result(tr, game)},
                       [this, id = game.id] { watch(id); }});
  }
  if (games.size() > games_per_page)
    entries.push_back({{tr("Older games")}, [this] { show_page(page_ + 1); }});
  return entries;
}

MenuEntries RecordsScreen::opponent_entries() const {
  const Translator& tr = context_.tr;
  MenuEntries entries;
  for (const OpponentStats& stats : rows_if_ready(opponents_)) {
    const double minutes = std::chrono::duration<double, std::ratio<60>>(stats.time).count();
    entries.push_back(
        {{.label = opponent_label(tr, stats.opponent, stats.seats),
          .detail = tr("You sent {} APM.",
                       tenths_text(minutes > 0 ? static_cast<double>(stats.attack) / minutes : 0)),
          .value = tr("{} won, {} lost", stats.won, stats.lost)}});
  }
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

view::Note RecordsScreen::why_empty() const {
  const Translator& tr = context_.tr;
  if (history_.outstanding() || summaries_.outstanding() || opponents_.outstanding())
    return {tr("Reading the records…")};
  if (tab() == Tab::opponents) return {tr("No matches yet. Your tally against each opponent is kept here.")};
  if (!rows_if_ready(history_).empty())
    return {tr("No bests yet. Matches and the bot's games are in the history.")};
  return {tr("No games yet. Each one that you finish is kept here, with its replay.")};
}

std::vector<view::Block> RecordsScreen::progress_blocks() const {
  const Translator& tr = context_.tr;
  if (!detail_.ready()) return {};
  const auto& [best, games] = detail_.wait();
  if (games.size() < 2) return {view::Note{tr("A chart comes with your second result.")}};
  view::Chart results = progress_chart(tr, games);
  results.title += "    " + tr("Best: {}", starred_result(tr, best.front()));
  if (const std::string mean = mean_result(games); !mean.empty())
    results.title += "    " + tr("Last five: {}", mean);
  return {results, pps_chart(tr, games), finesse_chart(tr, games)};
}

std::vector<view::Block> RecordsScreen::main_blocks() {
  const Translator& tr = context_.tr;
  if (tab() == Tab::back) return {};
  if (tab() == Tab::totals && summaries_.ready())
    return {total_figures(tr, rows_if_ready(summaries_)), most_played(tr, rows_if_ready(summaries_))};
  const MenuEntries entries = list_entries();
  if (entries.empty()) return {why_empty()};
  std::vector<view::Block> blocks = tab() == Tab::progress ? progress_blocks() : std::vector<view::Block>{};
  blocks.insert(blocks.begin(), columns_.view(list));
  if (has_star(entries) || has_star(best_game_entries())) {
    blocks.emplace_back(view::Note{tab() == Tab::bests ? tr("* The game was paused or continued.")
                                                       : tr("* The game was unusual. Its details say how.")});
  }
  return blocks;
}

std::vector<view::Block> RecordsScreen::aside() {
  const Translator& tr = context_.tr;
  if (tab() == Tab::history && game_under_cursor() != nullptr) return game_details(tr, *game_under_cursor());
  if (tab() != Tab::bests || !selection_) return {};
  if (!detail_.ready()) return {view::Note{tr("Reading the records…")}};
  if (detail_.wait().best.empty()) {
    return {view::Note{
        selection_->category.race
            ? tr("No ranked result yet. A race must be finished, without a chosen seed or the bot's help.")
            : tr("No ranked result yet. A game needs points, without a chosen seed or the bot's help.")}};
  }
  if (detail_.wait().progress.size() < 2) return {columns_.view(best_games)};
  return {progress_chart(tr, detail_.wait().progress), columns_.view(best_games)};
}

std::vector<view::Prompt> RecordsScreen::prompts() {
  const KeyGuide guide = context_.key_guide();
  const MenuEntries entries = columns_.active() == list ? list_entries() : MenuEntries{};
  if (!entries.empty() && at_or_last(entries, columns_.at(list)).adjust)
    return {guide.choose(), guide.change(), guide.back()};
  if (tab() == Tab::totals || (columns_.active() == list && tab() == Tab::opponents))
    return {guide.choose(), guide.back()};
  const bool on_a_game =
      columns_.active() == best_games || (tab() == Tab::history && !entries.empty() &&
                                          !at_or_last(entries, columns_.at(list)).item.detail.empty());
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
