#include "present/review_view.hpp"

#include <algorithm>

#include "bot/greedy_brain.hpp"
#include "present/board_view.hpp"
#include "present/number_text.hpp"

namespace minowell {
namespace {

std::string cost_text(const Translator& tr, const coach::Verdict& verdict, coach::Unit unit) {
  constexpr auto sentences = names<coach::Unit>(
      translatable("It cost about {} lines of attack."), translatable("It cost as much as {} holes."),
      translatable("It cost about {} pieces."), translatable("It cost about {} s."));
  if (verdict.points > 0) return tr("It cost about {} points.", number_text(verdict.points));
  return tr(sentences[unit], tenths_text(std::max(10, verdict.cost) / 100.0));
}

std::string holes_text(const Translator& tr, const coach::Reason& reason) {
  if (!reason.is_covering()) return "";
  return reason.amount == 1 ? tr("It left a hole.") : tr("It left {} holes.", reason.amount);
}

std::string placement_text(const Translator& tr, const Playfield& before, const Landing& better) {
  const Rules& rules = before.rules();
  const Shape& shape = rules.shape(better.piece);
  const char letter = rules.letter(better.piece.kind);
  const int left = better.piece.at.x + shape.low().x + 1;
  const std::string place =
      shape.width() == 1 ? tr("column {}", left) : tr("columns {} to {}", left, left + shape.width() - 1);
  const auto is_under_a_roof = [&](Cell cell) { return cell.y < before.board().height_of(cell.x); };
  if (better.spin != Spin::none) return tr("Better: spin the {} into {}.", letter, place);
  if (std::ranges::any_of(rules.cells(better.piece), is_under_a_roof))
    return tr("Better: work the {} under the overhang, in {}.", letter, place);
  if (shape.height() > shape.width()) return tr("Better: stand the {} up in {}.", letter, place);
  return tr("Better: lay the {} in {}.", letter, place);
}

/// Says where the piece should have gone, whether that takes hold, and why it may look no better at first.
std::string advice_text(const Translator& tr, const Move& move, const std::vector<Landing>& line) {
  const Playfield& before = move.before.field();
  const PieceKind kind = line.front().piece.kind;
  std::string advice = placement_text(tr, before, line.front());
  if (kind != move.landing.piece.kind && before.rules().moves.hold)
    advice += ' ' + (kind == before.piece()->kind ? tr("Do not hold.") : tr("Hold first."));
  if (line.size() > 1 && coach::holes_added(bot::Observation(before), line.front()) > 0)
    advice += ' ' + tr("Its overhang is part of the plan.");
  return advice;
}

}  // namespace

std::string reason_text(const Translator& tr, const coach::Reason& reason) {
  using Kind = coach::Reason::Kind;
  constexpr std::array missed{translatable("Missed a single"), translatable("Missed a double"),
                              translatable("Missed a triple"), translatable("Missed a quad")};
  constexpr std::array given_up{translatable("Gave up the {}-spin single"),
                                translatable("Gave up the {}-spin double"),
                                translatable("Gave up the {}-spin triple")};
  const int column = reason.column + 1;
  switch (reason.kind) {
    case Kind::fatal: return tr("Lost the game");
    case Kind::covered_column: return tr("Covered column {}", column);
    case Kind::covered_well: return tr("Covered the well in column {}", column);
    case Kind::buried_hole: return tr("Buried the hole in column {}", column);
    case Kind::did_not_cancel: return tr("Did not cancel {} waiting lines", reason.amount);
    case Kind::t_without_spin: return tr("Used the T with no T-spin");
    case Kind::broke_back_to_back: return tr("Broke back-to-back");
    case Kind::missed_clear: return tr(missed.at(std::min(reason.amount, quad_lines) - 1));
    case Kind::gave_up_quad: return tr("Gave up a quad");
    case Kind::gave_up_spin: return tr(given_up.at(reason.amount - 1), reason.piece);
    case Kind::too_high: return tr("Raised the stack to {} rows", reason.amount);
    case Kind::cliff: return tr("Left a step of {} at column {}", reason.amount, column);
    case Kind::slow: return tr("Took {} s", tenths_text(reason.amount / 1000.0));
    case Kind::finesse: return tr("Used {} extra presses", reason.amount);
    case Kind::none: break;
  }
  return "";
}

std::string verdict_text(const Translator& tr, const coach::Verdict& verdict) {
  if (verdict.is_mistake()) return reason_text(tr, verdict.reason);
  if (verdict.too_late) return tr("Too late to mend");
  return verdict.began_trouble ? tr("The stack began to grow") : tr("Nothing to mend here");
}

std::string cost_figure(const coach::Verdict& verdict) {
  if (!verdict.is_mistake()) return "";
  return '-' +
         (verdict.points > 0 ? number_text(verdict.points) : tenths_text(std::max(10, verdict.cost) / 100.0));
}

std::string review_summary(const Translator& tr, const coach::Review& review) {
  const auto pieces = std::ssize(review.verdicts);
  if (review.lines_dug > 0)
    return tr("{} pieces for each line dug", ratio_text(static_cast<double>(pieces), review.lines_dug));
  const auto judged = std::ranges::count_if(review.verdicts, [](const coach::Verdict& verdict) {
    return verdict.is_mistake() || !verdict.too_late;
  });
  return tr("{} of pieces without a mistake", percent_text(judged - review.mistakes(), judged));
}

std::vector<view::Figure> time_lost_figures(const Translator& tr, const coach::Review& review) {
  constexpr auto labels =
      names<coach::TimeLost::Kind>(translatable("Slow ×{}"), translatable("Finesse ×{}"),
                                   translatable("Misdrops ×{}"), translatable("Wasted ×{}"));
  std::vector<view::Figure> figures;
  if (review.aim != coach::Aim::speed) return figures;
  for (const coach::TimeLost::Kind kind : labels.values()) {
    const auto [count, time] = review.time_lost[kind];
    figures.push_back(
        {tr(labels[kind], count), tr("{} s", tenths_text(static_cast<double>(time.count()) / 1000))});
  }
  return figures;
}

view::Tone tone_of(coach::Grade grade) {
  return enum_table<coach::Grade>(view::Tone::quiet, view::Tone::accent, view::Tone::bad)[grade];
}

view::Remark verdict_remark(const Translator& tr, const coach::Review& review, std::size_t index,
                            const Move& move) {
  const coach::Verdict& verdict = review.verdicts.at(index);
  view::Remark remark{.label = tr("Piece {} of {}", index + 1, review.verdicts.size()),
                      .title = verdict_text(tr, verdict),
                      .tone = tone_of(verdict.grade)};
  if (review.aim == coach::Aim::attack)
    remark.label = tr("{}, {}", remark.label, tr("Round {}", verdict.round + 1));
  const auto say = [&](const std::string& sentence) {
    remark.text += (remark.text.empty() || sentence.empty() ? "" : " ") + sentence;
  };
  if (verdict.began_trouble) say(tr("The trouble began here."));
  say(holes_text(tr, verdict.reason));
  if (review.aim == coach::Aim::speed && verdict.better.empty())
    say(tr("This piece took {} s, and your usual is {} s.", seconds_text(verdict.took),
           seconds_text(review.usual_time)));
  if (!verdict.is_mistake()) return remark;
  remark.badge = verdict.grade == coach::Grade::blunder ? tr("Blunder") : tr("Mistake");
  say(cost_text(tr, verdict, review.unit));
  if (!verdict.better.empty()) remark.advice = advice_text(tr, move, verdict.better);
  return remark;
}

view::Strip review_strip(const coach::Review& review, int rows) {
  view::Strip strip;
  int highest = 1;
  for (const coach::Verdict& verdict : review.verdicts) highest = std::max(highest, verdict.cost);
  const auto long_time = static_cast<double>(3 * review.usual_time.count() + 1);
  for (const coach::Verdict& verdict : review.verdicts) {
    const double backdrop = review.aim == coach::Aim::speed
                                ? static_cast<double>(verdict.took.count()) / long_time
                                : static_cast<double>(verdict.height) / rows;
    strip.bars.push_back(
        {verdict.is_mistake() ? 0.3 + 0.7 * verdict.cost / highest : 0.6 * std::min(1.0, backdrop),
         tone_of(verdict.grade)});
  }
  return strip;
}

void show_placements(view::Board& board, const Playfield& before, const Style& style, const Landing& played,
                     const coach::Appraisal& appraisal) {
  const Rules& rules = before.rules();
  // The piece stays where it spawned, unless it has landed at once and would be taken for a placement.
  std::erase_if(board.tiles, [&](const view::Tile& tile) {
    return tile.role == view::Tile::Role::ghost ||
           (tile.role == view::Tile::Role::falling && before.resting());
  });
  for (view::Tile& tile : board.tiles) {
    if (tile.role == view::Tile::Role::locked) tile.opacity *= 0.5;
  }
  const char letter = rules.letter(played.piece.kind);
  const bool misplaced = !appraisal.better.empty();
  const std::vector<Cell> own_cells = rules.cells(played.piece);
  for (const Cell cell : own_cells) {
    const Colour colour = style.colour_of(letter, view::Tile::Role::falling, levels_up(before));
    board.tiles.push_back(
        {cell, colour, letter, misplaced ? view::Tile::Role::stuck : view::Tile::Role::falling});
  }
  board.focus = played.piece.at;

  // After a line clear, the later pieces would no longer lie where they are drawn.
  constexpr std::size_t most_shown = 3;
  Board stack = before.board();
  for (char number = '1'; const Landing& landing :
                          std::span(appraisal.better).first(std::min(most_shown, appraisal.better.size()))) {
    const char its_letter = rules.letter(landing.piece.kind);
    for (const Cell cell : rules.cells(landing.piece)) {
      if (number > '1' && std::ranges::count(own_cells, cell) > 0) continue;
      board.tiles.push_back(
          {.at = cell,
           .colour = number == '1' ? palette::good : style.colour_of(its_letter, view::Tile::Role::falling),
           .letter = its_letter,
           .role = number == '1' ? view::Tile::Role::outline : view::Tile::Role::target,
           .mark = number});
    }
    const bot::LockResult result(rules, stack, landing.piece);
    if (result.lines > 0) break;
    stack = result.board;
    ++number;
  }
}

}  // namespace minowell
