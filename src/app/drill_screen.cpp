#include "app/drill_screen.hpp"

#include <algorithm>

#include "play/cues.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"
#include "view/well_view.hpp"

namespace minowell {

DrillScreen::DrillScreen(Context& context, std::shared_ptr<const RuleSet> set)
    : context_(context),
      set_(std::move(set)),
      bindings_(*set_, context.settings()),
      style_(set_->look, context.settings()),
      random_(context.fresh_seed(), Random::Stream::pieces),
      game_(fresh_game()) {
  pose();
}

Game DrillScreen::fresh_game() const {
  Game game(Setup{.rules = set_->rules, .handling = context_.settings().handling(), .queue = {deal_}});
  game.set_gravity(false);
  return game;
}

void DrillScreen::pose() {
  const Rules& rules = *set_->rules;
  deal_ = {random_.below(static_cast<int>(rules.kinds.size()))};
  game_ = fresh_game();
  if (!game_.field().piece()) return;
  const std::vector<Landing> places = plain_search(rules, game_.field().board(), *game_.field().piece());
  if (!places.empty()) target_ = places[random_.below(static_cast<int>(places.size()))].piece;
}

std::vector<FinesseKey> DrillScreen::shortest() const {
  const Game start = fresh_game();
  const bool with_auto_shift = context_.front_end.keys != FrontEnd::Keys::terminal_taps;
  if (!start.field().piece()) return {};
  return shortest_keys(start.rules(), start.field().board(), *start.field().piece(), target_,
                       {bindings_.actions_on(context_.device), with_auto_shift})
      .value_or(std::vector<FinesseKey>{});
}

void DrillScreen::judge() {
  const std::vector<Event> events = std::exchange(events_, {});
  const auto lock = std::ranges::find_if(
      events, [](const Event& event) { return std::holds_alternative<event::Locked>(event); });
  add_cues({events.begin(), lock}, context_.cues);
  if (lock == events.end()) return;
  const int fewest = counted_presses(shortest());
  const int presses = std::exchange(fingering_, {}).presses;
  held_.clear();
  fault_.reset();
  if (!same_cells(*set_->rules, std::get<event::Locked>(*lock).piece, target_)) {
    fault_ = context_.tr("That was another place. Try these keys.");
  } else if (presses > fewest) {
    fault_ = context_.tr("Presses: {}. Needed: {}. Try these keys.", presses, fewest);
  }
  ++(fault_ ? faults_ : solved_);
  streak_ = fault_ ? 0 : streak_ + 1;
  if (fault_) {
    game_ = fresh_game();
  } else {
    context_.cues.push_back({Cue::Kind::clear, 1});
    pose();
  }
}

void DrillScreen::on_key(const KeyInput& input) {
  const std::optional<Action> action = bindings_.action(input.key);
  if (!action && input.fresh() && bindings_.command(input.key) &&
      bindings_.command(input.key) != Command::restart)
    context_.back();
  if (!action || action == Action::hold || action == Action::morph) return;
  if (const std::optional<GameInput> made = held_.on_key(input, {0, *action})) {
    fingering_.note(*made);
    game_.apply(*made, Reporter(events_));
    judge();
  }
}

void DrillScreen::on_interruption() {
  held_.clear();
  game_.let_go();
}

void DrillScreen::pass(Millis time) {
  game_.advance_to(game_.now() + time, Reporter(events_));
  judge();
}

std::optional<Millis> DrillScreen::patience() const {
  return game_.deadline() == never ? std::nullopt
                                   : std::optional(std::chrono::ceil<Millis>(game_.deadline() - game_.now()));
}

view::View DrillScreen::view() {
  const Translator& tr = context_.tr;
  view::Stage stage{well_view(game_.field(), style_),
                    {view::Figure{tr("Solved"), std::to_string(solved_)},
                     view::Figure{tr("In a row"), std::to_string(streak_)},
                     view::Figure{tr("Faults"), std::to_string(faults_)}},
                    {},
                    game_guide(context_, bindings_,
                               {Command::left, Command::right, Command::cw, Command::ccw, Command::flip,
                                Command::down, Command::drop})};
  stage.guide.push_back(leave_hint(context_, bindings_, tr("Leave")));
  outline(stage.well, game_.rules(), target_);
  const auto add_step = [&](Action action, const std::string& how) {
    const std::vector<std::string> keys = hint(context_, bindings_, command_for(action), "").keys;
    stage.right.emplace_back(
        view::Figure{how, keys.empty() ? command_label(tr, command_for(action)) : keys.front()});
  };
  if (fault_) {
    for (const FinesseKey key : shortest()) add_step(key.action, key.held ? tr("Hold down") : tr("Tap"));
    add_step(game_.rules().allows(Action::drop) ? Action::drop : Action::down, tr("Drop"));
  }
  stage.right.emplace_back(view::Gap{});  // The column keeps its room while it is empty.
  return {.body = std::move(stage),
          .caption = fault_.value_or(tr("Reach the outline with the fewest presses."))};
}

}  // namespace minowell
