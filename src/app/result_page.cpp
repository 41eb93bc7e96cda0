#include "app/result_page.hpp"

#include "play/labels.hpp"
#include "play/stage_view.hpp"
#include "view/number_text.hpp"
#include "view/record_view.hpp"
#include "view/well_view.hpp"

namespace minowell {
namespace {

std::string reason(const Translator& tr, const FinishedGame& game) {
  const Record& record = game.record;
  switch (record.ending) {
    case Ending::no_room: return tr("There was no room for the next piece.");
    case Ending::locked_above: return tr("A piece locked above the top of the well.");
    case Ending::buried: return tr("The garbage pushed the stack out of the well.");
    case Ending::retired: return tr("You stopped here.");
    case Ending::reached_rows: return tr("All {} lines are cleared.", record.category.mode.goal);
    case Ending::time_up: return tr("The time is up.");
    case Ending::reached_score:
      return tr("{} points are reached.", grouped(game.end.game().rules().end.winning_score));
    case Ending::lost_match:
    case Ending::won_match: break;
  }
  return opponent_label(tr, record.opponent);
}

/// A race for rows that was lost has no time, and its score never mattered.
view::Figure main_figure(const Translator& tr, const FinishedGame& game) {
  const Playfield& field = game.end.game().field();
  const bool fell_short = game.record.category.mode.timed() && field.rows_to_go() > 0;
  return fell_short ? lines_figure(tr, field) : result_of(tr, game.record);
}

view::Headline headline_of(const Translator& tr, const FinishedGame& game) {
  const Record& record = game.record;
  const view::Figure result = main_figure(tr, game);
  view::Headline headline{result.label, result.value};
  const Standing* const standing = game.standing.get();
  if (record.marks.chosen_seed || record.marks.bot) headline.badge = tr("Not ranked");
  if (!headline.badge.empty() || standing == nullptr || standing->best.empty()) return headline;
  const std::vector<Record>& best = standing->best;
  if (best.front().id != standing->id) {
    headline.badge = tr("Best: {}", starred_result(tr, best.front()));
  } else {
    headline.badge =
        best.size() > 1 ? tr("New best, by {}", margin_text(tr, record, best[1])) : tr("New best");
    headline.tone = view::Tone::accent;
  }
  return headline;
}

view::Figures figures_of(const Translator& tr, const Record& game, const ScoringRules& scoring) {
  const Mode& mode = game.category.mode;
  const view::Figure time{tr("Time"), clock_text(game.time, mode.timed() ? 2 : 0)};
  const view::Figure score{tr("Score"), grouped(game.score)};
  view::Figures row{{result_of(tr, game) == score ? time : score,
                     {tr("Lines"), grouped(game.lines)},
                     {tr("Pieces / s"), pieces_a_second(game.pieces, game.time)},
                     {tr("Keys / piece"), ratio_text(game.presses, game.pieces)},
                     {tr("Singles"), grouped(game.clears[0])},
                     {tr("Doubles"), grouped(game.clears[1])},
                     {tr("Triples"), grouped(game.clears[2])},
                     {tr("Fours"), grouped(game.clears[3])},
                     {tr("Pieces"), grouped(game.pieces)}}};
  if (mode.level_rises()) row.figures.push_back({tr("Level"), std::to_string(game.level)});
  if (!scoring.spin.empty()) row.figures.push_back({tr("T-spins"), grouped(game.spins)});
  if (scoring.combo > 0) row.figures.push_back({tr("Best combo"), grouped(game.longest_combo)});
  if (game.category.has_modes) row.figures.push_back({tr("All clears"), grouped(game.emptied_wells)});
  if (!mode.level_rises()) row.figures.push_back({tr("Attack"), grouped(game.attack)});
  return row;
}

std::vector<view::Block> match_blocks(const Translator& tr, const FinishedGame& game) {
  std::vector<view::Block> blocks{headline_of(tr, game)};
  const Opponent& opponent = game.record.opponent;
  if (game.forfeit)
    blocks.emplace_back(
        view::Note{forfeit_text(tr, player_name(tr, opponent, 1), *game.forfeit), view::Tone::accent});
  for (int player = 0; player < max_players; ++player) {
    const Showing showing = game.end.showing(player);
    const Tally& tally = showing.tally;
    blocks.emplace_back(view::Note{player_name(tr, opponent, player), view::Tone::plain});
    blocks.emplace_back(view::Figures{{{tr("Attack"), grouped(tally.attack)},
                                       {tr("Attack / piece"), ratio_text(tally.attack, tally.pieces)},
                                       {tr("Pieces / s"), pieces_a_second(tally.pieces, showing.time)},
                                       {tr("Lines"), grouped(showing.lines)}}});
  }
  return blocks;
}

std::vector<view::Block> solo_blocks(const Translator& tr, const FinishedGame& game) {
  const Standing* const standing = game.standing.get();
  view::Figures row = figures_of(tr, game.record, game.end.game().rules().scoring);
  const auto finesse = finesse_figures(
      tr, standing != nullptr ? std::optional(standing->finesse) : std::nullopt, game.record.pieces);
  row.figures.insert(row.figures.begin() + 4, finesse.begin(), finesse.end());
  std::vector<view::Block> blocks{headline_of(tr, game), row};
  if (standing != nullptr && standing->id && !game.record.marks.bot) {
    blocks.emplace_back(progress_chart(tr, standing->progress));
  }
  return blocks;
}

view::Block last_wells(const Context& context, const FinishedGame& game) {
  const Style style(game.replay->set->look, context.settings());
  const auto well = [&](int player) { return well_view(game.end.game(player).field(), style); };
  if (!game.end.versus()) return well(0);
  const auto name = [&](int player) { return player_name(context.tr, game.record.opponent, player); };
  return view::Comparison{{well(0), well(1)}, {name(0), name(1)}};
}

}  // namespace

view::Page result_page(const Context& context, const FinishedGame& game) {
  const Translator& tr = context.tr;
  const Record& record = game.record;
  std::string label = game_label(tr, record.category);
  if (const std::string marks = marks_text(tr, record); !marks.empty()) label = tr("{} ({})", label, marks);
  return {.title = verdict_of(tr, record),
          .tone = is_win(record.ending) ? view::Tone::good : view::Tone::plain,
          .subtitle = label + " — " + reason(tr, game),
          .main = game.end.versus() ? match_blocks(tr, game) : solo_blocks(tr, game),
          .aside = {last_wells(context, game)}};
}

}  // namespace minowell
