#include "app/game_screen.hpp"

#include <utility>

#include "app/guide.hpp"
#include "app/home_screen.hpp"
#include "app/result_screen.hpp"
#include "app/stage_view.hpp"

namespace minowell {
namespace {

/// The last position stays up this long, and keys do nothing, while the player's hands catch up.
constexpr Millis last_look{700};

Setup setup_for(Context& context, const Order& order) {
  return {.rules = order.set->rules,
          .mode = order.mode,
          .level = order.level,
          .seed = order.seed ? *order.seed : context.fresh_seed(),
          .handling = context.settings().handling()};
}

}  // namespace

GameScreen::GameScreen(Context& context, Order order)
    : context_(context),
      order_(std::move(order)),
      bindings_(*order_.set, context.settings()),
      session_(context, order_.set->look, setup_for(context, order_)) {
  context.last_order = order_;
  stop(Stop::none);
}

void GameScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = bindings_.command(input.key);
  const std::optional<Action> action = command ? action_of(*command) : std::nullopt;
  if (session_.game().over()) {
    if (command == Command::restart && input.fresh() && order_.mode.timed()) on_command(*command);
  } else if (stopped()) {
    on_key_while_stopped(input);
  } else if (action && countdown_.running()) {
    countdown_.on_key(input, *action);
  } else if (action) {
    session_.on_key(input, *action);
  } else if (command && input.fresh()) {
    on_command(*command);
  }
}

void GameScreen::on_key_while_stopped(const KeyInput& input) {
  if (cursor_.on_key(input, choices()) || !input.fresh()) return;
  const std::optional<Command> command = bindings_.command(input.key);
  const std::string cap = context_.front_end.key_cap(input.key);
  if (input.in_menus() == "Esc" || (stop_ == Stop::paused ? command == Command::pause : cap == "N")) {
    dismiss();
  } else if (stop_ != Stop::paused && cap == "Y") {
    choices().front().choose();
  } else if (stop_ == Stop::paused && command) {
    on_command(*command);
  }
}

void GameScreen::on_command(Command command) {
  if (command == Command::pause) stop(Stop::paused);
  if (command == Command::leave) stop(Stop::asking_to_leave);
  if (command != Command::restart) return;
  if (order_.mode.timed() || !context_.settings().on(Setting::ask_to_restart)) {
    context_.go<GameScreen>(order_);
  } else {
    stop(Stop::asking_to_restart);
  }
}

void GameScreen::on_click(const Click& click) {
  if (stopped()) cursor_.on_click(click, choices());
}

void GameScreen::on_interruption() {
  if (!stopped() && !session_.game().over()) stop(Stop::paused);
}

void GameScreen::stop(Stop why) {
  session_.halt();
  asked_from_pause_ = stop_ == Stop::paused && why != Stop::paused;
  stop_ = why;
  guide_.clear();
  cursor_.move_to(0);
  if (why == Stop::none && order_.mode.timed()) {
    countdown_.start();
    context_.cues.push_back({Cue::Kind::count});
  }
}

void GameScreen::dismiss() {
  stop(asked_from_pause_ ? Stop::paused : Stop::none);
}

void GameScreen::pass(Millis time) {
  if (stopped()) return;
  if (const int count = countdown_.count(); count > 0) {
    time = countdown_.pass(time, session_);
    if (countdown_.count() != count)
      context_.cues.push_back({countdown_.running() ? Cue::Kind::count : Cue::Kind::go});
  }
  if (session_.game().over()) since_end_ += time;
  session_.pass(time);
  if (since_end_ >= last_look) context_.go<ResultScreen>(order_, session_.game());
}

std::optional<Millis> GameScreen::patience() const {
  if (stopped()) return std::nullopt;
  if (countdown_.running()) return countdown_.until_next_count();
  return session_.game().over() ? last_look - since_end_ : session_.patience();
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
              {{tr("Restart")}, [this] { on_command(Command::restart); }},
              {{tr("Leave")}, [this] { on_command(Command::leave); }}};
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
  if (std::exchange(guide_device_, context_.device) != context_.device || guide_.empty()) {
    guide_ = game_guide(context_, bindings_);
  }
  view::Stage stage = stage_view(session_, tr, guide_);
  if (!stopped()) {
    if (countdown_.running()) stage.well.banner = std::to_string(countdown_.count());
    return {std::move(stage)};
  }
  hide_pieces(stage);
  std::vector<view::Hint> hints = menu_hints(context_);
  hints.push_back(stop_ == Stop::paused ? hint(context_, bindings_, Command::pause, tr("Resume"))
                                        : hint(context_, {"Esc"}, tr("Back")));
  return {std::move(stage), dialog(), std::move(hints)};
}

}  // namespace minowell
