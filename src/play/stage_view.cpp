#include "play/stage_view.hpp"

#include <algorithm>
#include <tuple>

#include "play/labels.hpp"
#include "play/panel_balance.hpp"
#include "view/number_text.hpp"
#include "view/well_view.hpp"

namespace minowell {
namespace {

struct PanelMaker {
  const Game& game;
  const Spectacle& spectacle;
  const Translator& tr;
  const std::vector<view::Hint>& guide;
  int player = 0;
  const Playfield& field = game.field();
  const Rules& rules = field.rules();
  const Mode& mode = field.setup().mode;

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
    if (name == PanelName::drought) return rules.kind_with_letter('I').has_value();
    return name != PanelName::next || rules.dealer.previews > 0;
  }

  view::Panel panel(PanelName name) const {
    const Time now = game.now();
    switch (name) {
      case PanelName::next:
        return pieces(tr("Next"), field.previews(), rules.dealer.previews, rules.dealer.any_state);
      case PanelName::hold: return hold();
      case PanelName::morphs: return morphs();
      case PanelName::score: return score(tr("Score"));
      case PanelName::rank: return score(tr("Rank"));
      case PanelName::level: return level();
      case PanelName::speed:
        return view::Figure{tr("Speed"),
                            tr("{} ms", whole_millis(rules.time_a_row(field.score().level())).count())};
      case PanelName::lines: return lines_figure(tr, field);
      case PanelName::time: return time();
      case PanelName::counts: return counts();
      case PanelName::drought: return drought();
      case PanelName::pace:
        // By whole seconds, so that the figure can be read.
        return view::Figure{
            tr("Pieces / s"),
            pieces_a_second(field.tally().pieces,
                            game.over() ? now
                                        : std::max(std::chrono::round<std::chrono::seconds>(now),
                                                   std::chrono::seconds{1}))};
      case PanelName::keys: return view::Guide{guide};
      case PanelName::callouts: return callout();
      case PanelName::gap: break;
    }
    return view::Gap{};
  }

  view::Pieces pieces(std::string label, std::span<const Deal> deals, int slots, bool any_state,
                      view::Tile::Role role = view::Tile::Role::falling) const {
    return pieces_panel(rules, spectacle.style(), std::move(label), deals, slots, any_state, role);
  }

  view::Pieces hold() const {
    std::vector<Deal> held;
    if (field.held_kind()) held.push_back({*field.held_kind()});
    return pieces(tr("Hold"), held, 1, false,
                  field.hold_spent() ? view::Tile::Role::ghost : view::Tile::Role::falling);
  }

  view::Pieces morphs() const {
    // Beside hold or a long queue, there is room only for the next one.
    const int slots = rules.moves.hold || rules.dealer.previews > 2 ? 1 : std::min(rules.moves.morphs, 3);
    std::vector<Deal> forms;
    for (int step = 1; field.piece() && step <= std::min(slots, field.morphs_left()); ++step) {
      forms.push_back(
          rules.morphed(forms.empty() ? Deal{field.piece()->kind, field.piece()->state} : forms.back()));
    }
    return pieces(tr("Can become"), forms, slots, true);
  }

  view::Counts counts() const {
    view::Counts panel{tr("Pieces"), {}};
    for (int kind = 0; kind < std::ssize(rules.kinds); ++kind) {
      panel.pieces.emplace_back(loose_tiles(rules, spectacle.style(), {kind}, view::Tile::Role::falling),
                                grouped(field.tally().dealt_of.at(kind)));
    }
    return panel;
  }

  view::Figure drought() const {
    const Tally& tally = field.tally();
    return {tr("Since I"), grouped(tally.dealt - tally.last_dealt.at(*rules.kind_with_letter('I')))};
  }

  view::Callout callout() const {
    view::Callout callout = spectacle.effects(player).callout(tr, rules);
    if (!spectacle.style().motion) callout.age = 0.5;  // Neither sliding in nor fading out.
    return callout;
  }

  view::Figure time() const {
    const Time now = game.now();
    if (mode.time_limit() == never) return {tr("Time"), clock_text(now, mode.timed() ? 1 : 0)};
    using Tenths = std::chrono::duration<std::int64_t, std::deci>;
    const Tenths left = std::chrono::ceil<Tenths>(mode.time_limit() - now);
    return {tr("Time left"), clock_text(left, 1), view::Figure::Role::plain,
            std::chrono::duration<double>(left) / mode.time_limit()};
  }

  view::Figure score(std::string label) const {
    const std::int64_t points = field.score().points();
    view::Figure figure{std::move(label), grouped(points), view::Figure::Role::score};
    if (const int goal = rules.end.winning_score; goal > 0) {
      figure.value += " / " + grouped(goal);
      figure.progress = std::min(1.0, static_cast<double>(points) / goal);
    }
    return figure;
  }

  view::Figure level() const {
    const Score& score = field.score();
    view::Figure figure{tr("Level"), std::to_string(score.level()), view::Figure::Role::level};
    if (spectacle.style().look.last_level_is_max && score.level() == rules.levels.last)
      figure.value = tr("MAX");
    if (rules.end.winning_score > 0) return figure;  // One bar is enough, and it shows the goal.
    const auto wanted = static_cast<double>(score.wanted_for_next_level(rules.levels));
    figure.progress =
        score.level() == rules.levels.last ? 1 : std::clamp(1 - wanted / rules.levels.every, 0.0, 1.0);
    return figure;
  }
};

view::Stage duel_stage(const Match& match, int player, const std::string& name, const Spectacle& spectacle,
                       const Translator& tr) {
  const Game& game = match.game(player);
  const std::vector<view::Hint> no_guide;
  const PanelMaker panels{game, spectacle, tr, no_guide, player};
  view::Stage stage{well_view(game.field(), spectacle.style()), panels.column({PanelName::hold}),
                    panels.column({PanelName::next})};
  // Between the wells it would be unclear whose name or call-out it is.
  auto [outer, inner] = player == 0 ? std::tie(stage.left, stage.right) : std::tie(stage.right, stage.left);
  outer.insert(outer.end(), {panels.callout(),
                             view::Figure{name, fmt::format("{} / {}", match.wins(player), panels.mode.goal),
                                          view::Figure::Role::score}});
  inner.insert(inner.end(), {view::Gap{}, view::Figure{tr("Attack"), grouped(game.field().tally().attack)}});
  stage.well.garbage = game.field().garbage_waiting();
  if (!match.in_play() && !game.over() && match.game(1 - player).over()) stage.well.banner = tr("Winner");
  spectacle.effects(player).decorate(stage.well, game.rules(), spectacle.style());
  return stage;
}

}  // namespace

view::Figure lines_figure(const Translator& tr, const Playfield& field) {
  const Mode& mode = field.setup().mode;
  const std::optional<int> to_go = field.rows_to_go();
  if (!to_go) return {tr("Lines"), grouped(field.score().lines())};
  const int done = mode.goal - *to_go;
  view::Figure figure{mode.kind == Mode::Kind::dig ? tr("Dug") : tr("Lines"),
                      grouped(done) + " / " + grouped(mode.goal)};
  if (!mode.level_rises()) figure.progress = static_cast<double>(done) / mode.goal;
  return figure;
}

view::Pieces pieces_panel(const Rules& rules, const Style& style, std::string label,
                          std::span<const Deal> deals, int slots, bool any_state, view::Tile::Role role) {
  view::Pieces panel{std::move(label), {}, slots, {}};
  for (const Deal deal : deals) panel.pieces.push_back(loose_tiles(rules, style, deal, role));
  for (const PieceKind& kind : rules.kinds) {
    for (int state = 0; state < (any_state ? kind.state_count() : 1); ++state) {
      const Shape& shape = kind.states[state].shape;
      panel.slot_size = {std::max(panel.slot_size.x, shape.width()),
                         std::max(panel.slot_size.y, shape.height())};
    }
  }
  return panel;
}

view::Stage stage_view(const Game& game, const Spectacle& spectacle, const Translator& tr,
                       const std::vector<view::Hint>& guide, const std::vector<PanelName>& without) {
  const Look& look = spectacle.style().look;
  const Mode& mode = game.field().setup().mode;
  const auto lacks = [&](PanelName name) {
    return std::ranges::count(look.left, name) + std::ranges::count(look.right, name) == 0;
  };
  // A rule file that only switches on hold or morphing still needs a panel for it, and a goal must be in
  // sight.
  std::vector<PanelName> left = look.left;
  for (const PanelName needed : {PanelName::morphs, PanelName::hold}) {
    if (lacks(needed)) left.insert(left.begin(), needed);
  }
  if (mode.timed() && lacks(PanelName::time)) left.push_back(PanelName::time);
  if (mode.counts_rows() && lacks(PanelName::lines)) left.push_back(PanelName::lines);
  std::vector<PanelName> right = look.right;
  for (const PanelName name : without) {
    std::erase(left, name);
    std::erase(right, name);
  }
  const PanelMaker panels{game, spectacle, tr, guide};
  view::Stage stage{well_view(game.field(), spectacle.style()), panels.column(left), panels.column(right)};
  if (lacks(PanelName::keys)) stage.guide = guide;
  relieve_crowded_columns(stage);
  if (const int waiting = game.field().garbage_waiting(); waiting > 0) stage.well.garbage = waiting;
  spectacle.effects().decorate(stage.well, game.rules(), spectacle.style());
  return stage;
}

view::Body match_view(const Match& match, const Opponent& opponent, const Spectacle& spectacle,
                      const Translator& tr, const std::vector<view::Hint>& guide) {
  if (!match.versus()) return stage_view(match.game(), spectacle, tr, guide);
  const auto side = [&](int player) {
    return duel_stage(match, player, player_name(tr, opponent, player), spectacle, tr);
  };
  return view::Duel{{side(0), side(1)}, guide};
}

void hide_pieces(view::Stage& stage) {
  stage.well.tiles.clear();
  stage.well.glows.clear();
  stage.well.banner.clear();
  for (auto* const column : {&stage.left, &stage.right}) {
    for (view::Panel& panel : *column) {
      if (auto* const pieces = std::get_if<view::Pieces>(&panel)) pieces->pieces.clear();
      if (auto* const callout = std::get_if<view::Callout>(&panel)) *callout = {};
    }
  }
}

}  // namespace minowell
