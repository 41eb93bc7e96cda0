#include "app/context.hpp"
#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "present/stage_view.hpp"
#include "session/autosave.hpp"
#include "session/controls.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The result screen shows how a finished game went, and offers to play again, watch the replay or review the
/// game.
class ResultScreen : public Screen {
 public:
  ResultScreen(Context& context, GameRequest request, FinishedGame game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override { cursor_.on_click(click, entries()); }
  bool is_game_key(Key key) const override {
    return quiet_time_left_ > Millis::zero() && controls_.meaning({key});
  }
  void advance(Millis time) override { quiet_time_left_ -= std::min(quiet_time_left_, time); }
  view::View view() override;

 private:
  bool left_over_from_play(const KeyInput& input);
  MenuEntries entries();

  Context& context_;
  GameRequest request_;
  Controls controls_;
  FinishedGame game_;
  MenuCursor cursor_{0};
  /// Game keys are ignored until they have been quiet for this much longer.
  Millis quiet_time_left_;
};

std::string ending_text(const Translator& tr, const FinishedGame& game) {
  const Record& record = game.record;
  switch (record.ending) {
    case Ending::block_out: return tr("There was no room for the next piece.");
    case Ending::lock_out: return tr("A piece locked above the top of the board.");
    case Ending::top_out: return tr("The garbage pushed the stack over the top.");
    case Ending::retired: return tr("You stopped here.");
    case Ending::reached_lines: return tr("All {} lines are cleared.", game.end.game().field().line_goal());
    case Ending::reached_level: return tr("You reached level {}.", record.level);
    case Ending::time_up: return tr("The time is up.");
    case Ending::reached_score:
      return tr("You reached {} points.", number_text(game.end.game().rules().end.winning_score));
    case Ending::lost_match:
    case Ending::won_match: break;
  }
  return opponent_label(tr, record.opponent, record.seats);
}

/// Returns the figure for the headline. An unfinished race shows its lines, since it has no time and its
/// score never mattered.
view::Figure main_figure(const Translator& tr, const FinishedGame& game) {
  const Playfield& field = game.end.game().field();
  const bool fell_short = game.record.category.race && field.lines_to_go() > 0;
  return fell_short ? lines_figure(tr, field) : result_of(tr, game.record);
}

view::Headline headline_of(const Translator& tr, const FinishedGame& game) {
  const Record& record = game.record;
  const view::Figure result = main_figure(tr, game);
  view::Headline headline{result.label, result.value};
  const Ranking* const ranking = game.ranking.get();
  if (record.marks.chosen_seed || record.marks.bot) headline.badge = tr("Not ranked");
  if (!headline.badge.empty() || ranking == nullptr || ranking->best.empty()) return headline;
  const std::vector<Record>& best = ranking->best;
  if (best.front().id != ranking->id) {
    headline.badge = tr("Best: {}", starred_result(tr, best.front()));
  } else {
    headline.badge = best.size() > 1 && record.grade.empty()
                         ? tr("New best, by {}", margin_text(tr, record, best[1]))
                         : tr("New best");
    headline.tone = view::Tone::accent;
  }
  return headline;
}

view::Figures figures_of(const Translator& tr, const Record& game, const ScoringRules& scoring) {
  const Mode& mode = game.category.mode;
  const view::Figure time{tr("Time"), clock_text(game.time, mode.timed() ? 2 : 0)};
  const view::Figure score{tr("Score"), number_text(game.score)};
  view::Figures row{{result_of(tr, game) == score ? time : score,
                     {tr("Lines"), number_text(game.lines)},
                     {tr("PPS"), pps_text(game.pieces, game.time)},
                     {tr("KPP"), ratio_text(game.presses, game.pieces)},
                     {tr("Singles"), number_text(game.clears[0])},
                     {tr("Doubles"), number_text(game.clears[1])},
                     {tr("Triples"), number_text(game.clears[2])},
                     {tr("Quads"), number_text(game.clears[3])},
                     {tr("Pieces"), number_text(game.pieces)}}};
  if (!game.grade.empty()) row.figures.insert(row.figures.begin() + 1, time);
  if (mode.level_rises()) row.figures.push_back({tr("Level"), std::to_string(game.level)});
  if (!scoring.spin.empty())
    row.figures.push_back(
        {scoring.immobile == Spin::none ? tr("T-spins") : tr("Spins"), number_text(game.spins)});
  if (scoring.combo > 0) row.figures.push_back({tr("Best combo"), number_text(game.longest_combo)});
  if (game.category.has_modes) row.figures.push_back({tr("All clears"), number_text(game.all_clears)});
  if (!mode.level_rises()) row.figures.push_back({tr("Attack"), number_text(game.attack)});
  return row;
}

view::Table table_of_places(const Translator& tr, const FinishedGame& game) {
  const Match& match = game.end;
  view::Table table{{{"", tr("Rounds"), tr("Attack"), tr("PPS"), tr("Time")}}};
  for (int place = 1; place <= match.seat_count(); ++place) {
    for (const Seat seat : match.seats()) {
      if (match.place(seat) != place) continue;
      if (seat == Seat::first) table.marked = table.rows.size();
      const MatchStats totals = match.at(seat).totals();
      table.rows.push_back({place_text(place) + "  " + player_name(tr, *game.replay, seat),
                            number_text(match.at(seat).wins()), number_text(totals.stats.attack),
                            pps_text(totals.stats.pieces, totals.time), clock_text(totals.time, 0)});
    }
  }
  return table;
}

std::vector<view::Block> match_blocks(const Translator& tr, const FinishedGame& game) {
  std::vector<view::Block> blocks{headline_of(tr, game)};
  const Replay& replay = *game.replay;
  if (game.forfeit)
    blocks.emplace_back(view::Note{forfeit_text(tr, player_name(tr, replay, Seat::second), *game.forfeit),
                                   view::Tone::accent});
  if (game.end.seat_count() > 2) {
    blocks.emplace_back(table_of_places(tr, game));
    return blocks;
  }
  for (const Seat seat : game.end.seats()) {
    const MatchStats totals = game.end.at(seat).totals();
    const Stats& stats = totals.stats;
    blocks.emplace_back(view::Note{player_name(tr, replay, seat), view::Tone::plain});
    blocks.emplace_back(view::Figures{{{tr("Attack"), number_text(stats.attack)},
                                       {tr("Attack / piece"), ratio_text(stats.attack, stats.pieces)},
                                       {tr("PPS"), pps_text(stats.pieces, totals.time)},
                                       {tr("Lines"), number_text(totals.lines)}}});
  }
  return blocks;
}

std::vector<view::Block> solo_blocks(const Translator& tr, const FinishedGame& game) {
  const Ranking* const ranking = game.ranking.get();
  view::Figures row = figures_of(tr, game.record, game.end.game().rules().scoring);
  const auto finesse = finesse_figures(
      tr, ranking != nullptr ? std::optional(ranking->finesse) : std::nullopt, game.record.pieces);
  row.figures.insert(row.figures.begin() + 4, finesse.begin(), finesse.end());
  std::vector<view::Block> blocks{headline_of(tr, game), row};
  if (ranking != nullptr && ranking->id && !game.record.marks.bot) {
    blocks.emplace_back(progress_chart(tr, ranking->progress));
  }
  return blocks;
}

view::Block last_boards(const Context& context, const FinishedGame& game) {
  const Style style(game.replay->set->look, context.settings());
  const auto board = [&](Seat seat) { return board_view(game.end.game(seat).field(), style); };
  if (game.end.seat_count() != 2) return board(Seat::first);
  const auto name = [&](Seat seat) { return player_name(context.tr, *game.replay, seat); };
  return view::Comparison{{board(Seat::first), board(Seat::second)}, {name(Seat::first), name(Seat::second)}};
}

/// The quiet time must be longer than the gap between a keyboard's auto-repeats.
constexpr Millis quiet_time{200};

view::Page result_page(const Context& context, const FinishedGame& game) {
  const Translator& tr = context.tr;
  const Record& record = game.record;
  std::string label = game_label(tr, record.category);
  if (const std::string marks = marks_text(tr, record); !marks.empty()) label = tr("{} ({})", label, marks);
  return {.title = verdict_of(tr, record),
          .tone = is_win(record.ending) ? view::Tone::good : view::Tone::plain,
          .subtitle = label + " — " + ending_text(tr, game),
          .main = game.end.versus() ? match_blocks(tr, game) : solo_blocks(tr, game),
          .aside = {last_boards(context, game)}};
}

ResultScreen::ResultScreen(Context& context, GameRequest request, FinishedGame game)
    : context_(context),
      request_(std::move(request)),
      controls_(request_, context.settings()),
      game_(std::move(game)),
      quiet_time_left_(quiet_time) {}

/// Returns whether to ignore an input as left over from the game. A key that is still held arrives as
/// repeats, or from most terminals as a stream of taps, so the game's keys count only once they have been
/// quiet for a moment.
bool ResultScreen::left_over_from_play(const KeyInput& input) {
  if (quiet_time_left_ > Millis::zero() && controls_.meaning(input)) {
    quiet_time_left_ = quiet_time;
    return true;
  }
  return !input.is_new_press();
}

void ResultScreen::on_key(const KeyInput& input) {
  if (left_over_from_play(input) || cursor_.on_key(input, entries())) return;
  if (input.menu_key() == "Esc") context_.navigator.go(to::Home{});
  if (controls_.bindings().command(input.key) == Command::restart) context_.navigator.go(request_);
}

MenuEntries ResultScreen::entries() {
  const Translator& tr = context_.tr;
  return {{{tr("Play again")}, [this] { context_.navigator.go(request_); }},
          {{tr("Watch the replay")}, [this] { context_.navigator.open(Playback(game_.replay)); }},
          {{tr("Review")}, [this] { context_.navigator.open(to::Review{game_.replay}); }},
          {{tr("Menu")}, [this] { context_.navigator.go(to::Home{}); }},
          {{tr("Quit")}, [this] { context_.navigator.quit(); }}};
}

view::View ResultScreen::view() {
  const KeyGuide guide = context_.key_guide();
  const Translator& tr = context_.tr;
  view::Page page = result_page(context_, game_);
  page.aside.emplace_back(cursor_.view(entries()));
  return {std::move(page),
          std::nullopt,
          {guide.choose(), guide.confirm(),
           guide.prompt(controls_.bindings(), Command::restart, tr("Play again")),
           guide.prompt({"Esc"}, tr("Menu"))}};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Result& result) {
  return std::make_unique<ResultScreen>(context, result.request, result.game);
}

}  // namespace minowell
