#include <algorithm>
#include <cstdint>
#include <utility>

#include "app/context.hpp"
#include "app/pause_menu.hpp"
#include "engine/time.hpp"
#include "present/labels.hpp"
#include "present/match_view.hpp"
#include "present/record_view.hpp"
#include "session/autosave.hpp"
#include "session/controls.hpp"
#include "session/game_overlay.hpp"
#include "session/game_request.hpp"
#include "session/live_finesse.hpp"
#include "session/live_match.hpp"
#include "session/session.hpp"
#include "session/splits.hpp"
#include "ui/dialogs.hpp"

namespace minowell {
namespace {

/// The game screen runs a solo game or a versus match, with its countdown, its pause menu, and the questions
/// before restarting or leaving. `Session` plays the match, and `Autosave` saves it.
class GameScreen : public Screen {
 public:
  GameScreen(Context& context, const GameRequest& request);
  /// Continues a saved game, which starts paused.
  GameScreen(Context& context, OpenGame game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool is_game_key(Key key) const override { return !stopped() && controls_.meaning({key}); }
  void on_interruption() override;
  void on_return() override;
  void on_back() override;
  void on_close() override { autosave_.keep_for_later(); }
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override;
  bool animating() const override {
    const bool overlay_moves = animated() && (flourish_.running() || guide_fade_.fading());
    return !stopped() && !countdown_.running() && (session_.effects().animating() || overlay_moves);
  }
  bool inhibits_screen_saver() const override { return !stopped(); }
  bool wants_music() const override { return !stopped() && !countdown_.running() && match().in_play(); }
  view::View view() override;

 private:
  /// `Stop` says why play is stopped, and so which dialog is open.
  enum class Stop : std::uint8_t { none, paused, asking_to_restart, asking_to_leave };

  GameScreen(Context& context, OpenGame game, Stop at_first);

  LiveMatch& live() { return session_.driver(); }
  const Match& match() const { return session_.driver().match(); }
  MatchEffects fresh_effects(const Replay& replay) const {
    return {replay, context_.settings(), context_.output.cues};
  }
  bool animated() const { return session_.effects().style().effects > 0; }
  ActionSet bound_actions() const {
    return controls_.first_player_bindings().actions_on(context_.input.device);
  }
  OnFinesseFault on_fault() const {
    return static_cast<OnFinesseFault>(context_.settings()[Setting::on_finesse_fault]);
  }
  /// The tutorials' games keep their own panels, unless the player has asked to hear of finesse faults.
  bool counts_finesse() const {
    return !request_.by_bot && !match().versus() &&
           (request_.set->has_modes || on_fault() != OnFinesseFault::count);
  }
  bool stopped() const { return stop_ != Stop::none; }
  /// Stops play, saves the game and opens the dialog for `why`. `Stop::none` starts or resumes play instead,
  /// after a countdown if the mode has one.
  void set_stop(Stop why);
  /// Closes the dialog, and returns to the pause menu if it was opened from there, or else to the game.
  void dismiss();
  void resume_keys(Millis ago = {});
  void after_game_changed();
  void aim_at(Seat seat);
  void skip_round();
  /// A timed game restarts without a question, unless it was continued: then it holds more play than the
  /// player has just seen.
  bool restarts_at_once() const {
    return request_.mode.timed() && !session_.driver().replay().marks.continued;
  }
  void restart();
  void finish();
  void show_result();
  bool lacks_key_releases() const { return !request_.playable_on(context_.input.front_end); }
  void leave();
  void on_command(Command command);
  void on_key_while_stopped(const KeyInput& input);
  Question question();
  StageExtras extras() const;
  /// Adds the countdown, the players' keys and any word of the moment to a seat's board.
  void overlay(view::Board& board, Seat seat) const;

  Context& context_;
  Session<LiveMatch> session_;
  /// A restart, or "Play again", uses this request.
  GameRequest request_;
  Autosave autosave_;
  Splits splits_;
  LiveFinesse finesse_;
  Controls controls_;
  /// The prompts are cached. They are rebuilt after each stop, when the keyboard's layout may have changed.
  std::vector<view::Prompt> guide_;
  Device guide_device_ = Device::keyboard;
  Countdown countdown_;
  Flourish flourish_;
  GuideFade guide_fade_;
  Stop stop_ = Stop::none;
  bool asked_from_pause_ = false;
  DialogStack dialogs_;
  int round_;
  Millis since_end_{};
};

/// The final position stays on the screen for this long before the result. Game keys do nothing meanwhile,
/// which gives the player time to stop pressing them.
constexpr Millis result_delay{800};

GameScreen::GameScreen(Context& context, const GameRequest& request)
    : GameScreen(context, new_game(context.services, request), Stop::none) {}

GameScreen::GameScreen(Context& context, OpenGame game) : GameScreen(context, std::move(game), Stop::paused) {
  // A saved game keeps the built-in rules of its own release, but the next game gets today's.
  request_.set = context.services.catalogue.latest()->own_copy_of(request_.set);
  context.remembered.add(request_);
}

GameScreen::GameScreen(Context& context, OpenGame game, Stop at_first)
    : context_(context),
      session_(fresh_effects(game.recorder.replay()), context.services, std::move(game.recorder)),
      request_(GameRequest::like(live().replay())),
      autosave_(context.services, live().recorder(), std::move(game.journal),
                [this] { return bound_actions(); }),
      splits_(context.services.store, Category::of(live().replay())),
      finesse_(live().replay(), [this] { return bound_actions(); }),
      controls_(request_, context.settings()),
      guide_fade_(match().at(Seat::first).pieces()),
      round_(match().round()) {
  live().seat_bots();
  request_.opponent = live().replay().opponent();
  context.remembered.add(request_);
  live().apply_handling();
  set_stop(at_first);
  after_game_changed();
}

void GameScreen::after_game_changed() {
  autosave_.update();
  splits_.update(session_.game());
  const bool fault = counts_finesse() && finesse_.update(match().pieces());
  if (!fault || on_fault() == OnFinesseFault::count || match().over()) return;
  context_.output.cues.push_back({Cue::Kind::fault});
  flourish_.show(context_.tr("Fault"), palette::bad);
  if (on_fault() == OnFinesseFault::restart && restarts_at_once()) {
    context_.output.toast.show(context_.tr("A finesse fault restarted the game."));
    restart();
  }
}

void GameScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = controls_.bindings().command(input.key);
  const std::optional<PlayerAction> action = controls_.meaning(input);
  if (match().over()) {
    if (command == Command::restart && input.is_new_press() && request_.mode.timed()) on_command(*command);
  } else if (stopped()) {
    on_key_while_stopped(input);
  } else if (live().only_bots_play() && input.is_new_press() && input.menu_key() == "Enter" && !action) {
    skip_round();
  } else if (action) {
    if (!countdown_.running()) session_.on_key(input, *action);
    after_game_changed();
  } else if (command && input.is_new_press()) {
    on_command(*command);
  }
}

void GameScreen::on_key_while_stopped(const KeyInput& input) {
  if (dialogs_.on_key(input) || !input.is_new_press()) return;
  const std::optional<Command> command = controls_.bindings().command(input.key);
  const std::string cap = context_.input.front_end.key_cap(input.key);
  if (stop_ == Stop::paused ? command == Command::pause : cap == "N") {
    dismiss();
  } else if (stop_ != Stop::paused && cap == "Y") {
    question().answers.front().choose();
  } else if (stop_ == Stop::paused && command) {
    on_command(*command);
  }
}

void GameScreen::on_command(Command command) {
  if (command == Command::pause) set_stop(Stop::paused);
  if (command == Command::target && !stopped())
    aim_at(match().target_after(Seat::first, match().target_of(Seat::first)));
  if (command == Command::leave) {
    // A player who is out has nothing to come back for in this round, which may decide the match.
    skip_round();
    if (request_.by_bot || match().over()) {
      leave();
    } else {
      set_stop(Stop::asking_to_leave);
    }
  }
  if (command != Command::restart) return;
  if (restarts_at_once() || request_.by_bot || match().over() ||
      !context_.settings().on(Setting::ask_to_restart)) {
    restart();
  } else {
    set_stop(Stop::asking_to_restart);
  }
}

void GameScreen::aim_at(Seat seat) {
  if (!match().at(Seat::first).playing() || !match().at(seat).playing()) return;
  session_.apply(Seat::first, {.kind = GameInput::Kind::target, .other = seat});
  context_.output.cues.push_back({Cue::Kind::move});
}

void GameScreen::skip_round() {
  session_.play([](LiveMatch& driver, const EventSinks& reports) { driver.skip_round(reports); });
  after_game_changed();
}

void GameScreen::restart() {
  autosave_.abandon();
  context_.navigator.go(request_);
}

void GameScreen::finish() {
  session_.apply(Seat::first, {GameInput::Kind::retire});
  after_game_changed();
  show_result();
}

void GameScreen::show_result() {
  FinishedGame game = *autosave_.finished();
  game.forfeit = live().forfeit();
  context_.navigator.go(to::Result{request_, std::move(game)});
}

void GameScreen::leave() {
  autosave_.keep_for_later();
  context_.navigator.go(to::Home{});
}

void GameScreen::on_back() {
  if (stopped() || match().over()) {
    leave();
  } else {
    on_command(Command::leave);
  }
}

void GameScreen::on_return() {
  controls_ = Controls(request_, context_.settings());
  session_.effects() = fresh_effects(live().replay());
  live().apply_handling();
  guide_.clear();
}

void GameScreen::on_click(const Click& click) {
  if (stopped()) {
    dialogs_.on_click(click);
  } else if (click.seat) {
    aim_at(*click.seat);
  }
}

void GameScreen::on_interruption() {
  if (!stopped() && !match().over()) set_stop(Stop::paused);
}

void GameScreen::set_stop(Stop why) {
  session_.halt();
  if (why != Stop::none) autosave_.save();
  if (why == Stop::none && stopped()) live().note_pause();
  asked_from_pause_ = stop_ == Stop::paused && why != Stop::paused;
  stop_ = why;
  guide_.clear();
  dialogs_.close_all();
  if (stopped()) dialogs_.ask([this] { return question(); });
  if (why == Stop::none && request_.has_countdown() && match().in_play()) {
    countdown_.start();
    context_.output.cues.push_back({Cue::Kind::countdown});
  } else if (why == Stop::none) {
    resume_keys();
  }
}

void GameScreen::resume_keys(Millis ago) {
  session_.resume_keys(
      context_.input.keys_down, [this](const KeyInput& input) { return controls_.meaning(input); }, ago);
}

void GameScreen::dismiss() {
  if (stop_ == Stop::paused && lacks_key_releases()) {
    leave();
  } else {
    set_stop(asked_from_pause_ ? Stop::paused : Stop::none);
  }
}

void GameScreen::advance(Millis time) {
  if (stopped()) return;
  if (const int count = countdown_.count(); count > 0) {
    time = countdown_.advance(time);
    if (countdown_.count() != count)
      context_.output.cues.push_back({countdown_.running() ? Cue::Kind::countdown : Cue::Kind::go});
    // By the end of the countdown, a terminal has had time to say whether it reports key releases.
    if (!countdown_.running() && lacks_key_releases()) {
      set_stop(Stop::paused);
      return;
    }
    if (!countdown_.running()) {
      flourish_.show(context_.tr("Go"), palette::accent);
      resume_keys(time);
    }
  }
  flourish_.advance(time);
  guide_fade_.advance(time, match().at(Seat::first).pieces());
  if (match().over()) since_end_ += time;
  session_.advance(time);
  after_game_changed();
  // Each new round of a match starts like a new game, with a countdown.
  if (std::exchange(round_, match().round()) != match().round()) set_stop(Stop::none);
  if (since_end_ >= result_delay) show_result();
}

std::optional<Millis> GameScreen::next_wake() const {
  if (stopped()) return std::nullopt;
  if (countdown_.running()) return countdown_.until_next_count();
  return match().over() ? result_delay - since_end_ : session_.next_wake();
}

Question GameScreen::question() {
  const PauseMenu pause{.context = context_,
                        .request = request_,
                        .controls = controls_,
                        .autosave = autosave_,
                        .dismiss = [this] { dismiss(); },
                        .command = [this](Command command) { on_command(command); },
                        .restart = [this] { restart(); },
                        .finish = [this] { finish(); },
                        .leave = [this] { leave(); }};
  if (stop_ == Stop::asking_to_restart) return pause.restart_question();
  return stop_ == Stop::asking_to_leave ? pause.leave_question() : pause.menu();
}

StageExtras GameScreen::extras() const {
  StageExtras extras;
  if (counts_finesse()) {
    view::Figure figure = finesse_figure(context_.tr, finesse_.finesse(), finesse_.pieces());
    if (const int faults = finesse_.finesse().extra_presses; faults > 0)
      figure.value += fmt::format(" ({})", faults);
    extras.left.push_back(std::move(figure));
  }
  if (const std::optional<view::Figure> split = splits_.figure(context_.tr)) extras.right.push_back(*split);
  return extras;
}

void GameScreen::overlay(view::Board& board, Seat seat) const {
  const Ranking* const ranking = autosave_.finished() ? autosave_.finished()->ranking.get() : nullptr;
  // Two people need time to read their keys, and each is done with that once they have placed a piece.
  if (countdown_.running() || (match().round() == 0 && match().in_play() && match().at(seat).pieces() == 0))
    board.keys = controls_.keys_of(seat, context_.key_guide());
  if (countdown_.running()) {
    board.banner = {std::to_string(countdown_.count())};
  } else if (ranking != nullptr && ranking->is_best() && ranking->best_before() != nullptr) {
    board.banner = {context_.tr("New best")};
  } else if (board.banner.text.empty()) {
    board.banner = flourish_.banner(animated());
  }
}

view::View GameScreen::view() {
  const KeyGuide guide = context_.key_guide();
  const Translator& tr = context_.tr;
  if (std::exchange(guide_device_, context_.input.device) != context_.input.device || guide_.empty()) {
    guide_ = controls_.guide(guide);
  }
  const auto watching = [&] {
    return std::vector{guide.prompt({"Enter"}, tr("Skip to the end of the round")),
                       guide.prompt(controls_.bindings(), Command::pause, tr("Pause"))};
  };
  view::Body body = match_view(match(), live().replay(), session_.effects(), tr,
                               live().only_bots_play() ? watching() : guide_, extras());
  if (stopped()) hide_pieces(body);
  for (int seat = 0; view::Stage & stage : stages_of(body)) {
    if (!stopped()) overlay(stage.board, static_cast<Seat>(seat++));
  }
  view::View view{std::move(body)};
  if (!request_.by_bot && !live().only_bots_play())
    view.guide_opacity =
        guide_fade_.opacity(static_cast<Preference>(context_.settings()[Setting::key_guide]), animated());
  dialogs_.show_over(view, guide);
  if (stop_ == Stop::paused && !lacks_key_releases())
    view.prompts.back() = guide.prompt(controls_.bindings(), Command::pause, tr("Resume"));
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const GameRequest& request) {
  return std::make_unique<GameScreen>(context, request);
}

std::unique_ptr<Screen> make_screen(Context& context, OpenGame game) {
  return std::make_unique<GameScreen>(context, std::move(game));
}

}  // namespace minowell
