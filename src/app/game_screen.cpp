#include "app/game_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/guide.hpp"
#include "app/home_screen.hpp"
#include "app/result_screen.hpp"
#include "app/settings_screen.hpp"
#include "app/stage_view.hpp"

namespace minowell {
namespace {

/// The last position stays up this long, and keys do nothing, while the player's hands catch up.
constexpr Millis last_look{700};

TakenGame new_game(Context& context, const Order& order) {
  const Setup setup{.rules = order.set->rules,
                    .mode = order.mode,
                    .level = order.level,
                    .seed = order.seed ? *order.seed : context.fresh_seed(),
                    .handling = context.settings().handling()};
  return {context.archive.new_journal(),
          Recorder({order.set, {setup}, {.chosen_seed = order.seed.has_value()}})};
}

Order order_of(const Replay& replay) {
  const Setup& setup = replay.players.front();
  return {replay.set, setup.level, replay.marks.chosen_seed ? std::optional(setup.seed) : std::nullopt,
          setup.mode};
}

}  // namespace

GameScreen::GameScreen(Context& context, const Order& order)
    : GameScreen(context, new_game(context, order), Stop::none) {}

GameScreen::GameScreen(Context& context, TakenGame game)
    : GameScreen(context, std::move(game), Stop::paused) {}

GameScreen::GameScreen(Context& context, TakenGame game, Stop at_first)
    : context_(context),
      session_(context, std::move(game.recorder)),
      order_(order_of(session_.recorder().replay())),
      keeper_(context, session_.recorder(), std::move(game.journal)),
      pace_(context, Category::of(*order_.set, order_.mode)),
      bindings_(*order_.set, context.settings()) {
  context.last_order = order_;
  session_.follow_settings();
  stop(at_first);
  follow_game();
}

void GameScreen::follow_game() {
  keeper_.follow();
  pace_.follow(session_.game());
}

void GameScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = bindings_.command(input.key);
  const std::optional<Action> action = bindings_.action(input.key);
  if (session_.game().over()) {
    if (command == Command::restart && input.fresh() && order_.mode.timed()) on_command(*command);
  } else if (stopped()) {
    on_key_while_stopped(input);
  } else if (action && countdown_.running()) {
    countdown_.on_key(input, *action);
  } else if (action) {
    session_.on_key(input, *action);
    follow_game();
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
    restart();
  } else {
    stop(Stop::asking_to_restart);
  }
}

void GameScreen::restart() {
  keeper_.abandon();
  context_.go<GameScreen>(order_);
}

void GameScreen::finish() {
  session_.retire();
  follow_game();
  context_.go<ResultScreen>(order_, *keeper_.finished());
}

void GameScreen::leave() {
  keeper_.shelve();
  context_.go<HomeScreen>();
}

void GameScreen::on_return() {
  bindings_ = Bindings(*order_.set, context_.settings());
  session_.follow_settings();
  guide_.clear();
}

void GameScreen::on_click(const Click& click) {
  if (stopped()) cursor_.on_click(click, choices());
}

void GameScreen::on_interruption() {
  if (!stopped() && !session_.game().over()) stop(Stop::paused);
}

void GameScreen::stop(Stop why) {
  session_.halt();
  if (why != Stop::none) keeper_.save();
  displaces_ = why == Stop::asking_to_leave &&
               std::ranges::any_of(context_.archive.unfinished(), [&](const ShelvedGame& other) {
                 return other.shares_place_with(session_.recorder().replay());
               });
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
  follow_game();
  if (since_end_ >= last_look) context_.go<ResultScreen>(order_, *keeper_.finished());
}

std::optional<Millis> GameScreen::patience() const {
  if (stopped()) return std::nullopt;
  if (countdown_.running()) return countdown_.until_next_count();
  return session_.game().over() ? last_look - since_end_ : session_.patience();
}

Choices GameScreen::choices() {
  const Translator& tr = context_.tr;
  const Choice stay{{tr("Keep playing")}, [this] { dismiss(); }};
  if (stop_ == Stop::asking_to_restart) return {{{tr("Restart")}, [this] { restart(); }}, stay};
  if (stop_ == Stop::asking_to_leave) return {{{tr("Leave")}, [this] { leave(); }}, stay};
  Choices choices{{{tr("Resume")}, [this] { dismiss(); }},
                  {{tr("Restart")}, [this] { on_command(Command::restart); }},
                  {{tr("Settings")}, [this] { context_.open<SettingsScreen>(); }},
                  {{tr("Leave")}, [this] { on_command(Command::leave); }}};
  // A game that cannot be lost needs some other way into the records.
  if (order_.mode.forgiving()) choices.insert(choices.begin() + 1, {{tr("Finish")}, [this] { finish(); }});
  return choices;
}

std::string GameScreen::what_leaving_does() {
  const Translator& tr = context_.tr;
  if (!keeper_.worth_keeping()) return "";
  if (context_.archive.failing()) return tr("It cannot be saved, so it will be lost.");
  return displaces_ ? tr("It is kept for Continue, in place of your other unfinished game of this kind.")
                    : tr("It is kept, and Continue in the menu brings it back.");
}

view::Dialog GameScreen::dialog() {
  const Translator& tr = context_.tr;
  const view::Menu menu = cursor_.view(choices());
  if (stop_ == Stop::paused) return {tr("Paused"), "", menu};
  if (stop_ == Stop::asking_to_leave) return {tr("Leave this game?"), what_leaving_does(), menu};
  return {tr("Start again?"), tr("The game so far will be lost."), menu};
}

view::View GameScreen::view() {
  const Translator& tr = context_.tr;
  if (std::exchange(guide_device_, context_.device) != context_.device || guide_.empty()) {
    guide_ = game_guide(context_, bindings_);
  }
  view::Stage stage = stage_view(session_.game(), session_.spectacle(), tr, guide_);
  if (const std::optional<view::Figure> pace = pace_.figure(tr)) stage.right.emplace_back(*pace);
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
