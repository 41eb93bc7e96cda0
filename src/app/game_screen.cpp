#include "app/game_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/home_screen.hpp"
#include "app/result_screen.hpp"
#include "app/settings_screen.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"
#include "play/new_game.hpp"
#include "play/stage_view.hpp"

namespace minowell {
namespace {

/// The last position stays up this long, and keys do nothing, while the player's hands catch up.
constexpr Millis last_look{700};

}  // namespace

GameScreen::GameScreen(Context& context, const Order& order)
    : GameScreen(context, new_game(context, order), Stop::none) {}

GameScreen::GameScreen(Context& context, TakenGame game)
    : GameScreen(context, std::move(game), Stop::paused) {}

GameScreen::GameScreen(Context& context, TakenGame game, Stop at_first)
    : context_(context),
      session_(context, std::move(game.recorder)),
      order_(Order::like(session_.recorder().replay())),
      keeper_(context, session_.recorder(), std::move(game.journal),
              [this] { return controls_.first_players().actions_on(context_.device); }),
      best_pace_(context, Category::of(*order_.set, order_.mode)),
      controls_(order_, context.settings()),
      round_(session_.match().round()) {
  seat_bots(context, session_);
  order_.opponent = session_.recorder().opponent();
  context.last_order = order_;
  session_.follow_settings();
  stop(at_first);
  follow_game();
}

void GameScreen::follow_game() {
  if (const bot::Pilot* const pilot = session_.crew().pilot(1))
    session_.recorder().opponent().name = pilot->name();
  keeper_.follow();
  best_pace_.follow(session_.game());
}

void GameScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = controls_.bindings().command(input.key);
  const std::optional<PlayerAction> action = controls_.meaning(input);
  if (session_.match().over()) {
    if (command == Command::restart && input.fresh() && order_.mode.timed()) on_command(*command);
  } else if (stopped()) {
    on_key_while_stopped(input);
  } else if (action) {
    if (!countdown_.running()) session_.on_key(input, *action);
    follow_game();
  } else if (command && input.fresh()) {
    on_command(*command);
  }
}

void GameScreen::on_key_while_stopped(const KeyInput& input) {
  if (cursor_.on_key(input, choices()) || !input.fresh()) return;
  const std::optional<Command> command = controls_.bindings().command(input.key);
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
  if (command == Command::leave && order_.by_bot) leave();
  if (command == Command::leave) stop(Stop::asking_to_leave);
  if (command != Command::restart) return;
  // A continued game has more in it than the player has just seen.
  const bool at_once = (order_.mode.timed() && !session_.recorder().replay().marks.continued) ||
                       order_.by_bot || session_.match().over();
  if (at_once || !context_.settings().on(Setting::ask_to_restart)) {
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
  show_result();
}

void GameScreen::show_result() {
  FinishedGame game = *keeper_.finished();
  if (const bot::Pilot* const pilot = session_.crew().pilot(1)) game.forfeit = pilot->forfeit();
  context_.go<ResultScreen>(order_, std::move(game));
}

void GameScreen::leave() {
  keeper_.shelve();
  context_.go<HomeScreen>();
}

void GameScreen::on_return() {
  controls_ = Controls(order_, context_.settings());
  session_.follow_settings();
  guide_.clear();
}

void GameScreen::on_click(const Click& click) {
  if (stopped()) cursor_.on_click(click, choices());
}

void GameScreen::on_interruption() {
  if (!stopped() && !session_.match().over()) stop(Stop::paused);
}

void GameScreen::stop(Stop why) {
  session_.halt();
  if (why != Stop::none) keeper_.save();
  if (why == Stop::none && stopped()) session_.note_pause();
  asked_from_pause_ = stop_ == Stop::paused && why != Stop::paused;
  stop_ = why;
  guide_.clear();
  cursor_.move_to(0);
  if (why == Stop::none && order_.mode.counts_down() && session_.match().in_play()) {
    countdown_.start();
    context_.cues.push_back({Cue::Kind::count});
  } else if (why == Stop::none) {
    take_up_keys();
  }
}

void GameScreen::take_up_keys(Millis ago) {
  session_.take_up_keys([this](const KeyInput& input) { return controls_.meaning(input); }, ago);
}

void GameScreen::dismiss() {
  if (stop_ == Stop::paused && lacks_key_releases()) {
    leave();
  } else {
    stop(asked_from_pause_ ? Stop::paused : Stop::none);
  }
}

void GameScreen::pass(Millis time) {
  if (stopped()) return;
  if (const int count = countdown_.count(); count > 0) {
    time = countdown_.pass(time);
    if (countdown_.count() != count)
      context_.cues.push_back({countdown_.running() ? Cue::Kind::count : Cue::Kind::go});
    // By the end of the count, a terminal has had time to say what it can do.
    if (!countdown_.running() && lacks_key_releases()) {
      stop(Stop::paused);
      return;
    }
    if (!countdown_.running()) take_up_keys(time);
  }
  if (session_.match().over()) since_end_ += time;
  session_.pass(time);
  follow_game();
  if (std::exchange(round_, session_.match().round()) != session_.match().round()) stop(Stop::none);
  if (since_end_ >= last_look) show_result();
}

std::optional<Millis> GameScreen::patience() const {
  if (stopped()) return std::nullopt;
  if (countdown_.running()) return countdown_.until_next_count();
  return session_.match().over() ? last_look - since_end_ : session_.patience();
}

Choices GameScreen::choices() {
  const Translator& tr = context_.tr;
  const Choice stay{{tr("Keep playing")}, [this] { dismiss(); }};
  if (stop_ == Stop::asking_to_restart) return {{{tr("Restart")}, [this] { restart(); }}, stay};
  const Choice go{{tr("Leave")}, [this] { leave(); }};
  if (stop_ == Stop::asking_to_leave) return {go, stay};
  Choices choices{{{tr("Resume")}, [this] { dismiss(); }},
                  {{tr("Restart")}, [this] { on_command(Command::restart); }},
                  {{tr("Settings")}, [this] { context_.open<SettingsScreen>(); }},
                  {{tr("Leave")}, [this] { on_command(Command::leave); }}};
  if (lacks_key_releases()) return {go};
  // A game that cannot be lost needs some other way into the records.
  if (order_.mode.forgiving() && !order_.by_bot)
    choices.insert(choices.begin() + 1, {{tr("Finish")}, [this] { finish(); }});
  return choices;
}

std::string GameScreen::what_leaving_does() {
  const Translator& tr = context_.tr;
  if (!keeper_.worth_keeping()) return "";
  if (context_.archive.failing()) return tr("It cannot be saved, so your latest play will be lost.");
  return tr("It is kept, and Continue in the menu brings it back.");
}

view::Dialog GameScreen::dialog() {
  const Translator& tr = context_.tr;
  const view::Menu menu = cursor_.view(choices());
  if (stop_ == Stop::paused && lacks_key_releases()) return {tr("Paused"), no_key_releases(tr), menu};
  if (stop_ == Stop::paused)
    return {.title = tr("Paused"), .menu = menu, .table = controls_.keys_of_both(context_)};
  if (stop_ == Stop::asking_to_leave) return {tr("Leave this game?"), what_leaving_does(), menu};
  return {tr("Start again?"), tr("The game so far will be lost."), menu};
}

view::View GameScreen::view() {
  const Translator& tr = context_.tr;
  if (std::exchange(guide_device_, context_.device) != context_.device || guide_.empty()) {
    guide_ = controls_.guide(context_);
  }
  view::Body body =
      match_view(session_.match(), session_.recorder().opponent(), session_.spectacle(), tr, guide_);
  for (view::Stage& stage : stages_of(body)) {
    if (const std::optional<view::Figure> pace = best_pace_.figure(tr)) stage.right.emplace_back(*pace);
    if (stopped()) hide_pieces(stage);
    if (!stopped() && countdown_.running()) stage.well.banner = std::to_string(countdown_.count());
  }
  if (!stopped()) return {std::move(body)};
  std::vector<view::Hint> hints = menu_hints(context_);
  if (stop_ == Stop::paused && !lacks_key_releases())
    hints.back() = hint(context_, controls_.bindings(), Command::pause, tr("Resume"));
  return {std::move(body), dialog(), std::move(hints)};
}

}  // namespace minowell
