#include "present/stage_view.hpp"

#include <algorithm>

#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"

namespace minowell {
namespace {

/// Panel heights are measured in the cells of a piece preview. They only approximate what a front end
/// draws.
constexpr double room_beside_the_board = 25;

struct PanelHeight {
  double operator()(const view::Pieces& panel) const { return 1.5 + panel.slots * (panel.slot_size.y + 0.7); }
  double operator()(const view::Counts& panel) const {
    return 1.5 + 2 * static_cast<double>(panel.pieces.size());
  }
  double operator()(const view::Figure& /*figure*/) const { return 3; }
  double operator()(const view::Callout& /*callout*/) const { return 4.5; }
  double operator()(const view::Guide& guide) const { return static_cast<double>(guide.prompts.size()); }
  double operator()(const view::Palette& /*palette*/) const { return 5; }
  double operator()(const view::Gap& /*gap*/) const { return 0; }
};

double height_of(const std::vector<view::Panel>& column) {
  double height = 0;
  for (const view::Panel& panel : column) height += std::visit(PanelHeight{}, panel);
  return height;
}

/// Shortens `column` if it is too tall to fit beside the board. Its key guide moves under the stage, and then
/// its last figures move to the `other` column for as long as that evens out the two.
void shorten_column(view::Stage& stage, std::vector<view::Panel>& column, std::vector<view::Panel>& other) {
  if (height_of(column) <= room_beside_the_board) return;
  const auto guide = std::ranges::find_if(
      column, [](const view::Panel& panel) { return std::holds_alternative<view::Guide>(panel); });
  if (guide != column.end()) {
    stage.guide = std::get<view::Guide>(*guide).prompts;
    column.erase(guide);
  }
  const auto first_moved = std::ssize(other);
  while (!column.empty() && std::holds_alternative<view::Figure>(column.back()) &&
         height_of(other) + std::visit(PanelHeight{}, column.back()) < height_of(column)) {
    other.insert(other.begin() + first_moved, std::move(column.back()));
    column.pop_back();
  }
}

void balance_columns(view::Stage& stage) {
  shorten_column(stage, stage.left, stage.right);
  shorten_column(stage, stage.right, stage.left);
}

/// `PanelMaker` builds the panels that a rule set names from the current state of one game.
struct PanelMaker {
  const Game& game;
  const MatchEffects& effects;
  const Translator& tr;
  const std::vector<view::Prompt>& guide;
  Seat seat = Seat::first;
  const Playfield& field = game.field();
  const Rules& rules = field.rules();
  const Mode& mode = field.config().mode;

  std::vector<view::Panel> column(const std::vector<PanelName>& names) const {
    std::vector<view::Panel> panels;
    panels.reserve(names.size());
    for (const PanelName name : names) {
      if (applies(name)) panels.push_back(panel(name));
    }
    return panels;
  }

  bool applies(PanelName name) const {
    if (name == PanelName::hold) return rules.moves.hold;
    if (name == PanelName::morphs) return rules.moves.morphs > 0;
    if (name == PanelName::level) return field.score().level_rises();
    if (name == PanelName::grade) return !rules.grades.names.empty();
    if (name == PanelName::score || name == PanelName::rank) return !mode.ranked_by_time();
    if (name == PanelName::drought) return rules.kind_with_letter('I').has_value();
    return name != PanelName::next || rules.randomizer.previews > 0;
  }

  view::Panel panel(PanelName name) const {
    const Time now = game.now();
    switch (name) {
      case PanelName::next:
        return pieces(tr("Next"), field.previews(), rules.randomizer.previews, rules.randomizer.any_state);
      case PanelName::hold: return hold();
      case PanelName::morphs: return morphs();
      case PanelName::score: return score(tr("Score"));
      case PanelName::rank: return score(tr("Rank"));
      case PanelName::level: return level();
      case PanelName::grade: return grade();
      case PanelName::speed:
        return view::Figure{
            tr("Speed"), tr("{} ms", whole_millis(rules.time_per_row(field.score().level(), now)).count())};
      case PanelName::lines: return mode.ranked_by_time() ? lines_left() : lines_figure(tr, field);
      case PanelName::time: return time();
      case PanelName::counts: return counts();
      case PanelName::drought: return drought();
      case PanelName::pps:
        return view::Figure{tr("PPS"),
                            pps_text(field.stats().pieces, game.over() ? now : time_for_live_rates(now))};
      case PanelName::quad_rate:
        return view::Figure{tr("Quad rate"),
                            quad_rate_text(field.stats().clears.back(), field.score().lines())};
      case PanelName::burn: return view::Figure{tr("Burn"), number_text(field.stats().burn)};
      case PanelName::keys: return view::Guide{guide};
      case PanelName::callouts: return effects.callout(tr, field, seat);
      case PanelName::gap: break;
    }
    return view::Gap{};
  }

  view::Pieces pieces(std::string label, std::span<const QueuedPiece> queue, int slots, bool any_state,
                      view::Tile::Role role = view::Tile::Role::falling) const {
    return pieces_panel(rules, effects.style(), std::move(label), queue, slots, any_state, role,
                        levels_up(field));
  }

  view::Pieces hold() const {
    std::vector<QueuedPiece> held;
    if (field.held_kind()) held.push_back({*field.held_kind()});
    return pieces(tr("Hold"), held, 1, false,
                  field.hold_used() ? view::Tile::Role::ghost : view::Tile::Role::falling);
  }

  view::Pieces morphs() const {
    // Beside a hold panel or a long queue, there is room for only the next form.
    const int slots = rules.moves.hold || rules.randomizer.previews > 2 ? 1 : std::min(rules.moves.morphs, 3);
    std::vector<QueuedPiece> forms;
    for (int step = 1; field.piece() && step <= std::min(slots, field.morphs_left()); ++step) {
      forms.push_back(rules.morphed(forms.empty() ? QueuedPiece{field.piece()->kind, field.piece()->state}
                                                  : forms.back()));
    }
    return pieces(tr("Can become"), forms, slots, true);
  }

  view::Counts counts() const {
    view::Counts panel{tr("Pieces"), {}};
    for (const PieceKind kind : rules.kinds()) {
      panel.pieces.emplace_back(
          preview_tiles(rules, effects.style(), {kind}, view::Tile::Role::falling, levels_up(field)),
          number_text(field.stats().dealt_of[kind]));
    }
    return panel;
  }

  /// Shows the drought, which is the number of pieces dealt since the last I.
  view::Figure drought() const {
    const Stats& stats = field.stats();
    return {tr("Drought"), number_text(stats.dealt - stats.last_dealt[*rules.kind_with_letter('I')])};
  }

  view::Figure lines_left() const {
    view::Figure figure = lines_figure(tr, field);
    figure.label = tr("Lines left");
    figure.value = number_text(field.lines_to_go().value_or(0));
    return figure;
  }

  view::Figure time() const {
    const Time now = game.now();
    if (mode.ranked_by_time())
      return {tr("Time"), clock_text(now, game.over() ? 3 : 1), view::Figure::Role::main};
    if (mode.time_limit() == never) return {tr("Time"), clock_text(now, 0)};
    const Tenths left = std::chrono::ceil<Tenths>(mode.time_limit() - now);
    return {tr("Time left"), clock_text(left, 1), view::Figure::Role::main,
            std::chrono::duration<double>(left) / mode.time_limit()};
  }

  view::Figure score(std::string label) const {
    const std::int64_t points = field.score().points();
    view::Figure figure{std::move(label), number_text(points),
                        mode.timed() ? view::Figure::Role::main : view::Figure::Role::score};
    if (const int goal = rules.end.winning_score; goal > 0) {
      figure.value += " / " + number_text(goal);
      figure.progress = std::min(1.0, static_cast<double>(points) / goal);
    }
    return figure;
  }

  view::Figure grade() const {
    const std::vector<int>& scores = rules.grades.scores;
    const auto index = static_cast<std::size_t>(field.score().grade(rules));
    view::Figure figure{tr("Grade"), rules.grades.names.at(index), view::Figure::Role::grade, 1};
    if (index + 1 < scores.size()) {
      figure.progress =
          static_cast<double>(field.score().points() - scores[index]) / (scores[index + 1] - scores[index]);
    }
    return figure;
  }

  view::Figure level() const {
    const Score& score = field.score();
    view::Figure figure{tr("Level"), std::to_string(score.level()), view::Figure::Role::level};
    if (effects.style().look.last_level_is_max && score.level() == rules.levels.last)
      figure.value = tr("MAX");
    if (rules.end.winning_score > 0) return figure;  // One bar is enough, and it shows the goal.
    const auto wanted = static_cast<double>(score.needed_for_next_level(rules.levels));
    if (rules.levels.rise_by == LevelRules::RiseBy::pieces_and_lines)
      figure.value += fmt::format(" / {}", score.level() + score.needed_for_next_level(rules.levels));
    figure.progress =
        score.level() == rules.levels.last ? 1 : std::clamp(1 - wanted / rules.levels.every, 0.0, 1.0);
    return figure;
  }
};

}  // namespace

view::Figure lines_figure(const Translator& tr, const Playfield& field) {
  const Mode& mode = field.config().mode;
  const std::optional<int> to_go = field.lines_to_go();
  if (!to_go) return {tr("Lines"), number_text(field.score().lines())};
  const int done = field.line_goal() - *to_go;
  view::Figure figure{mode.counts_garbage() ? tr("Dug") : tr("Lines"),
                      number_text(done) + " / " + number_text(field.line_goal())};
  if (!mode.level_rises()) figure.progress = static_cast<double>(done) / field.line_goal();
  return figure;
}

view::Pieces pieces_panel(const Rules& rules, const Style& style, std::string label,
                          std::span<const QueuedPiece> queue, int slots, bool any_state,
                          view::Tile::Role role, int levels_up) {
  view::Pieces panel{std::move(label), {}, slots, {}};
  for (const QueuedPiece queued : queue)
    panel.pieces.push_back(preview_tiles(rules, style, queued, role, levels_up));
  for (const PieceRules& kind : rules.pieces) {
    for (const RotationState state : first_values<RotationState>(any_state ? kind.state_count() : 1)) {
      const Shape& shape = kind.in(state).shape;
      panel.slot_size = {std::max(panel.slot_size.x, shape.width()),
                         std::max(panel.slot_size.y, shape.height())};
    }
  }
  return panel;
}

view::Stage stage_view(const Game& game, const MatchEffects& effects, const Translator& tr,
                       const std::vector<view::Prompt>& guide, const StageExtras& extras) {
  const Look& look = effects.style().look;
  const Playfield& field = game.field();
  const Mode& mode = field.config().mode;
  std::vector<PanelName> left = look.left;
  std::vector<PanelName> right = look.right;
  const auto lacks = [&](PanelName name) {
    return std::ranges::count(left, name) + std::ranges::count(right, name) == 0;
  };
  const auto drop = [&](PanelName name) {
    std::erase(left, name);
    std::erase(right, name);
  };
  // A rule file that only switches on hold or morphing still needs a panel for it, and a goal must be in
  // sight.
  for (const PanelName needed : {PanelName::morphs, PanelName::hold}) {
    if (lacks(needed)) left.insert(left.begin(), needed);
  }
  if ((mode.timed() || game.rules().end.winning_lines > 0) && lacks(PanelName::time))
    left.push_back(PanelName::time);
  if (field.line_goal() > 0 && lacks(PanelName::lines)) left.push_back(PanelName::lines);
  // A timed game has what counts on the right, and how it is being played on the left. Zen has no hurry.
  if (mode.timed() || mode.survives_top_out()) drop(PanelName::time);
  if (mode.ranked_by_time() || mode.survives_top_out()) drop(PanelName::pps);
  if (mode.ranked_by_time()) {
    drop(PanelName::lines);
    right.push_back(PanelName::lines);
  }
  if (mode.timed()) right.push_back(PanelName::time);
  for (const PanelName name : extras.without) drop(name);

  const PanelMaker panels{game, effects, tr, guide};
  view::Stage stage{effects.board(tr, game), panels.column(left), panels.column(right)};
  if (mode.ranked_by_time()) {
    stage.left.insert(stage.left.end(), {view::Figure{tr("Pieces"), number_text(field.stats().pieces)},
                                         panels.panel(PanelName::pps)});
    if (!game.over()) stage.board.watermark = number_text(field.lines_to_go().value_or(0));
  }
  if (lacks(PanelName::keys)) stage.guide = guide;
  stage.left.insert(stage.left.end(), extras.left.begin(), extras.left.end());
  stage.right.insert(stage.right.end(), extras.right.begin(), extras.right.end());
  if (!mode.timed()) balance_columns(stage);
  return stage;
}

view::Stage bare_stage(const Game& game, const MatchEffects& effects, const Translator& tr) {
  view::Stage stage{
      effects.board(tr, game),
      panels_of(game, effects, tr, {PanelName::hold, PanelName::morphs, PanelName::callouts}, Seat::first),
      panels_of(game, effects, tr, {PanelName::next}, Seat::first)};
  // The column keeps its room while it is empty, so that the board stays in the middle.
  stage.right.emplace_back(view::Gap{});
  return stage;
}

std::vector<view::Panel> panels_of(const Game& game, const MatchEffects& effects, const Translator& tr,
                                   const std::vector<PanelName>& names, Seat seat) {
  const std::vector<view::Prompt> no_guide;
  return PanelMaker{game, effects, tr, no_guide, seat}.column(names);
}

}  // namespace minowell
