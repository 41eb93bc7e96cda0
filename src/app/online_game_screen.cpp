#include <algorithm>
#include <utility>

#include "app/room_screen.hpp"
#include "present/labels.hpp"
#include "present/match_view.hpp"
#include "session/game_overlay.hpp"
#include "session/online_match.hpp"
#include "session/session.hpp"

namespace minowell {
namespace {

/// This screen shows the rounds of an online match, to a player or a spectator. Nothing can pause it.
class OnlineGameScreen : public RoomScreen {
 public:
  OnlineGameScreen(Context& its_context, std::shared_ptr<RoomVisit> its_visit);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool is_game_key(Key key) const override {
    return in_the_match() && !dialogs.open() && bindings_.action(key);
  }
  void on_interruption() override { session_.halt(); }
  void on_back() override;
  void advance(Millis time) override;
  void advance_beneath(Millis time) override { visit->advance(time); }
  std::optional<Millis> next_wake() const override { return session_.next_wake(); }
  bool animating() const override {
    return session_.effects().animating() || (animated() && (flourish_.running() || guide_fade_.fading()));
  }
  bool inhibits_screen_saver() const override { return true; }
  bool wants_music() const override { return online().shows_round() && count() == 0; }
  view::View view() override;

 private:
  const OnlineMatch& online() const { return session_.driver(); }
  const Match& match() const { return online().match(); }
  bool animated() const { return session_.effects().style().effects > 0; }
  /// Returns whether the player has a seat, and has yet to give up or to finish their race.
  bool in_the_match() const {
    const SeatGame& own = match().at(Seat::first);
    return online().has_seat() && !gave_up_ && (match().versus() ? !own.retired() : own.playing());
  }
  bool playing() const {
    return in_the_match() && (!online().shows_round() || match().at(Seat::first).playing());
  }
  /// Returns 3, 2 or 1 during a countdown, and otherwise 0.
  int count() const;
  void follow_standing();
  void resume_keys(Millis ago = {}) {
    session_.resume_keys(context.input.keys_down, meaning_under(bindings_), ago);
  }
  /// Aims at that seat, or if the player is not playing, shows it large.
  void pick(Seat seat);
  void pick_next();
  Question menu();
  std::vector<view::Prompt> prompts() const;
  std::string warning() const;
  /// Returns which of the other players have lost their connection.
  PerSeat<bool> cut_off() const;

  Session<OnlineMatch> session_;
  Bindings bindings_;
  Flourish flourish_;
  GuideFade guide_fade_{0};
  Seat followed_ = Seat::first;
  /// Until a spectator picks a board, the large one is always that of somebody who is playing.
  bool picked_ = false;
  int last_count_ = 0;
  bool gave_up_ = false;
  Millis since_end_{};
};

/// The final position stays on the screen for this long before the result.
constexpr Millis time_before_result{1200};

OnlineGameScreen::OnlineGameScreen(Context& its_context, std::shared_ptr<RoomVisit> its_visit)
    : RoomScreen(its_context, std::move(its_visit)),
      session_(MatchEffects(*client().match()->replay(), context.settings(), context.output.cues), *visit),
      bindings_(*online().replay().set, context.settings(), KeySet::keyboard, match().seat_count() > 2) {
  if (!online().has_seat() && !visit->watching())
    context.output.toast.show(context.tr("You can play in the next match."));
}

int OnlineGameScreen::count() const {
  if (!online().shows_round()) return 0;
  return static_cast<int>(
      std::max<std::int64_t>(0, std::chrono::ceil<std::chrono::seconds>(online().until_start()).count()));
}

void OnlineGameScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = bindings_.command(input.key);
  if (dialogs.open()) {
    if (!dialogs.on_key(input) && input.is_new_press() && command == Command::pause) dialogs.close_all();
  } else if (const std::optional<Action> action = bindings_.action(input.key); action && in_the_match()) {
    session_.on_key(input, {Seat::first, *action});
  } else if (input.is_new_press() && command == Command::target) {
    pick_next();
  } else if (input.goes_back() ||
             (input.is_new_press() && (command == Command::pause || command == Command::leave))) {
    session_.halt();
    dialogs.ask([this] { return menu(); });
  }
}

void OnlineGameScreen::on_click(const Click& click) {
  if (dialogs.open()) {
    dialogs.on_click(click);
  } else if (click.seat) {
    pick(*click.seat);
  }
}

void OnlineGameScreen::on_back() {
  if (dialogs.open()) {
    menu().answers.back().choose();
  } else {
    on_key({"Esc", Stroke::tap});
  }
}

void OnlineGameScreen::pick(Seat seat) {
  if (ordinal(seat) >= match().seat_count()) return;
  if (!playing()) {
    followed_ = seat;
    picked_ = true;
  } else if (match().versus() && seat != Seat::first && match().at(seat).playing()) {
    session_.apply(Seat::first, {.kind = GameInput::Kind::target, .other = seat});
    context.output.cues.push_back({Cue::Kind::move});
  }
}

void OnlineGameScreen::pick_next() {
  pick(playing() ? match().target_after(Seat::first, match().target_of(Seat::first))
                 : static_cast<Seat>((ordinal(followed_) + 1) % match().seat_count()));
}

void OnlineGameScreen::follow_standing() {
  if (!online().has_new_standing()) return;
  if (!session_.driver().follow_standing()) {
    context.navigator.replace(to::OnlineGame{visit});
    return;
  }
  const bool won = match().versus() ? match().at(Seat::first).won_round() : match().place(Seat::first) == 1;
  if (won && online().has_seat()) context.output.cues.push_back({Cue::Kind::won});
}

void OnlineGameScreen::advance(Millis time) {
  flourish_.advance(time);
  guide_fade_.advance(time, match().at(Seat::first).pieces());
  if (online().over()) since_end_ += time;
  // The keys that are down count from the very instant at which the round starts.
  if (const Millis left = online().until_start(); !online().over() && left > Millis::zero() && time >= left) {
    session_.advance(left);
    time -= left;
    if (!dialogs.open()) resume_keys(time);
    flourish_.show(context.tr("Go"), palette::accent);
    context.output.cues.push_back({Cue::Kind::go});
  }
  follow_standing();
  session_.advance(time);
  follow_standing();

  if (const int before = std::exchange(last_count_, count()); count() > 0 && count() != before) {
    if (before == 0) session_.effects().jump();
    context.output.cues.push_back({Cue::Kind::countdown});
  }
  if (playing()) followed_ = Seat::first;
  for (const Seat seat : match().seats()) {
    if (!online().has_seat() && !picked_ && !match().at(followed_).playing() && match().at(seat).playing())
      followed_ = seat;
  }
  if (since_end_ >= time_before_result) context.navigator.replace(to::OnlineResult{visit});
  if (client().end() && !online().over()) context.navigator.replace(to::Lobby{visit});
}

Question OnlineGameScreen::menu() {
  const Translator& tr = context.tr;
  Question question{.title = tr("The match goes on")};
  if (in_the_match()) {
    const auto give_up = [this] {
      session_.apply(Seat::first, {GameInput::Kind::retire});
      gave_up_ = true;
    };
    question.text = tr("An online match cannot be paused.");
    question.answers = {{{tr("Keep playing")}, dialogs.closing()},
                        {{.label = tr("Give up"), .tone = view::Tone::bad}, dialogs.closing(give_up)}};
  } else {
    if (online().has_seat()) question.text = tr("It enters your records only if you stay until it ends.");
    question.answers = {{{tr("Keep watching")}, dialogs.closing()},
                        {{tr("Leave the room")}, [this] { leave(); }}};
  }
  if (visit->is_owner() && !match().versus()) {
    const auto end_race = [this] { visit->client().send(online::Wish{online::Wish::Kind::end_race}); };
    question.answers.insert(question.answers.begin() + 1,
                            {{tr("End the race for everyone")}, dialogs.closing(end_race)});
  }
  return question;
}

std::vector<view::Prompt> OnlineGameScreen::prompts() const {
  const KeyGuide guide = context.key_guide();
  const Translator& tr = context.tr;
  if (!playing()) {
    std::vector<view::Prompt> prompts{guide.prompt({"Esc"}, tr("Menu"))};
    if (match().seat_count() > 2 && context.input.device != Device::touch)
      prompts.insert(prompts.begin(), guide.prompt(bindings_, Command::target, tr("Next player")));
    if (!online().has_seat() && context.input.device != Device::touch)
      prompts.insert(prompts.begin(), {{}, tr("Watching")});
    return prompts;
  }
  std::vector<view::Prompt> prompts = guide.versus(bindings_, match().versus());
  prompts.push_back(guide.leave(bindings_, tr("Menu")));
  return prompts;
}

std::string OnlineGameScreen::warning() const {
  const Translator& tr = context.tr;
  if (std::string about_connection = notice(); !about_connection.empty()) return about_connection;
  if (client().roster().closing) return tr("The server is stopping. This is the last round.");
  if (client().mismatched())
    return tr("Your board differs from the server's copy, which is the one that counts.");
  return "";
}

PerSeat<bool> OnlineGameScreen::cut_off() const {
  PerSeat<bool> cut_off{};
  for (const Seat seat : match().seats()) {
    const Player& player = online().replay().at(seat).player;
    const auto is_away = [&](const online::Roster::Member& member) {
      return !member.connected && member.id != client().member() && member.name == player.name;
    };
    cut_off[seat] = player.is_person() && match().at(seat).playing() &&
                    std::ranges::any_of(client().roster().members, is_away);
  }
  return cut_off;
}

view::View OnlineGameScreen::view() {
  view::Body body = match_view(match(), online().replay(), session_.effects(), context.tr, prompts(), {},
                               {followed_, cut_off(), online().has_seat()});
  for (view::Stage& stage : stages_of(body)) {
    if (stage.board.banner.text.empty())
      stage.board.banner = count() > 0 ? view::Banner{std::to_string(count())} : flourish_.banner(animated());
  }
  view::View view{.body = std::move(body), .notice = warning()};
  if (playing())
    view.guide_opacity =
        guide_fade_.opacity(static_cast<Preference>(context.settings()[Setting::key_guide]), animated());
  dialogs.show_over(view, context.key_guide());
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::OnlineGame& game) {
  return std::make_unique<OnlineGameScreen>(context, game.visit);
}

}  // namespace minowell
