#include "app/game_screen.hpp"

#include "app/guide.hpp"
#include "app/home_screen.hpp"
#include "app/result_screen.hpp"
#include "app/stage_view.hpp"

namespace minowell {
namespace {

/// The last position stays up this long, and keys do nothing, while the player's hands catch up.
constexpr Millis last_look{700};
/// A running game is looked in on this often, which is how a stall gets noticed.
constexpr Millis heartbeat{250};

Setup setup_for(Context& context, const Order& order) {
  return {.rules = order.set->rules,
          .level = order.level,
          .seed = order.seed ? *order.seed : context.fresh_seed()};
}

}  // namespace

GameScreen::GameScreen(Context& context, Order order)
    : context_(context),
      order_(std::move(order)),
      bindings_(*order_.set),
      session_(order_.set, setup_for(context, order_)) {
  context.last_order = order_;
}

void GameScreen::on_key(const KeyInput& input) {
  if (session_.game().over()) return;
  if (stopped()) {
    on_key_while_stopped(input);
  } else if (const std::optional<Command> command = bindings_.command(input.key)) {
    if (const std::optional<Action> action = action_of(*command)) {
      session_.on_key(input, *action);
    } else if (input.fresh()) {
      on_command(*command);
    }
  }
}

void GameScreen::on_key_while_stopped(const KeyInput& input) {
  if (cursor_.on_key(input, choices()) || !input.fresh()) return;
  const std::optional<Command> command = bindings_.command(input.key);
  const std::string cap = context_.front_end.key_cap(input.key);
  if (input.key == "Esc" || (stop_ == Stop::paused ? command == Command::pause : cap == "N")) {
    dismiss();
  } else if (stop_ != Stop::paused && cap == "Y") {
    choices().front().choose();
  } else if (stop_ == Stop::paused && command) {
    on_command(*command);
  }
}

void GameScreen::on_command(Command command) {
  if (command == Command::pause) stop(Stop::paused);
  if (command == Command::restart) stop(Stop::asking_to_restart);
  if (command == Command::leave) stop(Stop::asking_to_leave);
}

void GameScreen::on_click(const Click& click) {
  if (stopped()) cursor_.on_click(click, choices());
}

void GameScreen::on_interruption() {
  if (!stopped() && !session_.game().over()) stop(Stop::paused);
}

void GameScreen::stop(Stop why) {
  session_.release_all();
  asked_from_pause_ = stop_ == Stop::paused && why != Stop::paused;
  stop_ = why;
  guide_.clear();
  cursor_.move_to(0);
}

void GameScreen::dismiss() {
  stop(asked_from_pause_ ? Stop::paused : Stop::none);
}

void GameScreen::pass(Millis time) {
  if (stopped()) return;
  if (session_.game().over()) since_end_ += time;
  session_.pass(time);
  if (since_end_ >= last_look) context_.go<ResultScreen>(order_, session_.game());
}

std::optional<Millis> GameScreen::patience() const {
  if (stopped()) return std::nullopt;
  return session_.game().over() ? last_look - since_end_ : session_.patience(heartbeat);
}

Choices GameScreen::choices() {
  const Translator& tr = context_.tr;
  const Choice stay{{tr("Keep playing")}, [this] { dismiss(); }};
  switch (stop_) {
    case Stop::asking_to_restart:
      return {{{tr("Restart")}, [this] { context_.go<GameScreen>(order_); }}, stay};
    case Stop::asking_to_leave: return {{{tr("Leave")}, [this] { context_.go<HomeScreen>(); }}, stay};
    default:
      return {{{tr("Resume")}, [this] { dismiss(); }},
              {{tr("Restart")}, [this] { stop(Stop::asking_to_restart); }},
              {{tr("Leave")}, [this] { stop(Stop::asking_to_leave); }}};
  }
}

view::Dialog GameScreen::dialog() {
  const Translator& tr = context_.tr;
  const view::Menu menu = cursor_.view(choices());
  if (stop_ == Stop::paused) return {tr("Paused"), "", menu};
  return {stop_ == Stop::asking_to_restart ? tr("Start again?") : tr("Leave this game?"),
          tr("The game so far will be lost."), menu};
}

view::View GameScreen::view() {
  const Translator& tr = context_.tr;
  if (guide_.empty()) guide_ = game_guide(context_, bindings_);
  view::Stage stage = stage_view(session_, tr, guide_);
  if (!stopped()) return {std::move(stage)};
  hide_pieces(stage);
  view::Hint back = hint(context_, {"Esc"}, tr("Back"));
  if (stop_ == Stop::paused) back = {hint(context_, bindings_, Command::pause).keys, tr("Resume")};
  return {std::move(stage),
          dialog(),
          {hint(context_, {"Up", "Down"}, tr("Choose")), hint(context_, {"Enter"}, tr("Confirm")), back}};
}

}  // namespace minowell
