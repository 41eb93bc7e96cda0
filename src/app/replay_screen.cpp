#include <algorithm>
#include <optional>
#include <ranges>

#include "analysis/run.hpp"
#include "app/context.hpp"
#include "app/links.hpp"
#include "present/labels.hpp"
#include "present/match_view.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "session/replayed_match.hpp"
#include "session/session.hpp"
#include "store/player_files.hpp"
#include "store/replay_file.hpp"
#include "ui/bindings.hpp"

namespace minowell {
namespace {

/// The replay screen plays a recorded game back, at a choice of speeds and from any point.
class ReplayScreen : public Screen {
 public:
  ReplayScreen(Context& context, Playback playback);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_interruption() override { player().set_paused(true); }
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override { return session_.next_wake(); }
  bool animating() const override { return running() || session_.effects().animating(); }
  bool inhibits_screen_saver() const override { return running(); }
  view::View view() override;

 private:
  ReplayedMatch& player() { return session_.driver(); }
  Playback& playback() { return player().playback(); }
  bool running() const { return session_.driver().running(); }
  Shortcuts shortcuts();
  void play_from_here();
  void review();
  void toggle_pause();
  void seek(Millis time);
  void seek_percent(int percent) { seek(playback().replay().length * percent / 100); }
  void step(int pieces);
  /// Goes to the first player's next or previous key press.
  void step_by_key(int direction);
  void save();
  void add_marks(view::Timeline& bar);
  view::Timeline timeline();
  StageExtras extras();

  Context& context_;
  Bindings bindings_;
  Session<ReplayedMatch> session_;
  Canceller canceller_;
  Pending<std::vector<Highlight>> highlights_;
  Pending<std::optional<std::filesystem::path>> saving_;
};

constexpr Millis short_skip{5'000};
constexpr Millis long_skip{60'000};
/// A tap has no duration, so its key stays lit for this long to be seen.
constexpr Millis shortest_key_light{110};

ActionSet keys_down(const Playhead& head) {
  ActionSet down = head.match().at(Seat::first).playing() ? head.match().game().keys_down() : ActionSet{};
  for (const LogEntry& entry : std::views::reverse(head.past())) {
    if (head.now() - entry.at >= shortest_key_light) break;
    if (entry.input.is_press()) down.add(entry.input.action);
  }
  return down;
}

ReplayScreen::ReplayScreen(Context& context, Playback playback)
    : context_(context),
      bindings_(*playback.replay().set, context.settings()),
      session_(MatchEffects(playback.replay(), context.settings(), context.output.cues), std::move(playback)),
      highlights_(
          context.services.files.post([replay = this->playback().shared_replay(), stop = canceller_.renew(),
                                       bound = bindings_.actions_on(context.input.device)] {
            return highlights_of(*replay, bound, stop);
          })) {}

Shortcuts ReplayScreen::shortcuts() {
  const Translator& tr = context_.tr;
  const auto skip = [this](Millis time) { return [=, this] { seek(playback().playhead().now() + time); }; };
  const auto arrow = [&](int direction) -> std::function<void()> {
    if (player().paused()) return [this, direction] { step(direction); };
    return skip(direction * short_skip);
  };
  const std::string arrows = player().paused() ? tr("Piece") : tr("Seek");
  Shortcuts table{
      {{"Left"}, arrows, arrow(-1)},
      {{"Right"}, arrows, arrow(1)},
      {{"Up"}, tr("Speed"), [this] { player().speed_up(); }},
      {{"Down"}, tr("Speed"), [this] { player().slow_down(); }},
      {{","}, "", [this] { step(-1); }},
      {{"."}, "", [this] { step(1); }},
      {{"[", "Pad LT"}, tr("Key press"), [this] { step_by_key(-1); }},
      {{"]", "Pad RT"}, tr("Key press"), [this] { step_by_key(1); }},
      {{"PageUp", "Pad LB"}, "", skip(-long_skip)},
      {{"PageDown", "Pad RB"}, "", skip(long_skip)},
      {{"End"}, "", [this] { seek_percent(100); }},
      {.keys = {"0", "Home"}, .label = tr("Jump"), .use = [this] { seek_percent(0); }, .cap = "0-9"}};
  for (int digit = 1; digit <= 9; ++digit) {
    table.push_back(
        {{Key::named(std::to_string(digit)).value()}, "", [this, digit] { seek_percent(10 * digit); }});
  }
  for (Shortcut& shortcut : table) shortcut.repeats = true;

  const std::string resume_label = playback().playhead().at_end() ? tr("Again") : tr("Resume");
  table.insert(table.begin(),
               {{"Space", "Enter"}, running() ? tr("Pause") : resume_label, [this] { toggle_pause(); }});
  table.push_back({{"T", "Pad X"}, tr("Play from here"), [this] { play_from_here(); }});
  table.push_back({{"V", "Pad Y"}, tr("Review"), [this] { review(); }});
  table.push_back({{"S", "Pad Back"}, tr("Save"), [this] { save(); }});
  if (!context_.input.front_end.address.empty())
    table.push_back(
        {{"L"}, tr("Copy as link"), [this] { context_.copy_link(link_to_replay(playback().replay())); }});
  table.push_back({{"Esc"}, tr("Back"), [this] { context_.navigator.back(); }});
  return table;
}

void ReplayScreen::on_key(const KeyInput& input) {
  if (use_shortcut(shortcuts(), input)) return;
  if (input.is_new_press() && bindings_.command(input.menu_key()) == Command::pause) toggle_pause();
}

void ReplayScreen::play_from_here() {
  player().set_paused(true);
  // A game that is over has nothing left to play, so practice starts from its last piece.
  playback().rewind_while([](const Match& match) { return match.game().over(); });
  context_.navigator.open(to::PracticeFrom{playback().replay().set, playback().playhead().match().game()});
}

void ReplayScreen::review() {
  player().set_paused(true);
  context_.navigator.open(to::Review{playback().shared_replay()});
}

void ReplayScreen::on_click(const Click& click) {
  if (click.percent) {
    seek_percent(*click.percent);
  } else {
    toggle_pause();
  }
}

void ReplayScreen::toggle_pause() {
  player().set_paused(running());
  if (playback().playhead().at_end()) seek({});
}

void ReplayScreen::seek(Millis time) {
  playback().seek(time);
  session_.effects().jump();
}

void ReplayScreen::step(int pieces) {
  player().set_paused(true);
  const Match before = playback().playhead().match();
  if (pieces > 0) {
    playback().seek_piece(before.pieces() + 1);
  } else {
    playback().rewind_while([&](const Match& match) { return match == before; });
  }
  session_.effects().jump();
}

void ReplayScreen::step_by_key(int direction) {
  player().set_paused(true);
  const Millis now = playback().playhead().now();
  Millis wanted = direction > 0 ? playback().replay().length : Millis{};
  for (const LogEntry& entry : playback().replay().at(Seat::first).log) {
    if (!entry.input.is_press()) continue;
    if (direction < 0 && entry.at < now) wanted = whole_millis(entry.at);
    if (direction > 0 && entry.at > now) wanted = std::min(wanted, whole_millis(entry.at));
  }
  seek(wanted);
}

void ReplayScreen::save() {
  const auto write = [folder = context_.services.export_folder / data_name::replays,
                      replay = playback().shared_replay()] { return save_replay_in(folder, *replay); };
  saving_ = context_.services.files.attempt(Warning::Kind::replay_not_saved, write);
}

void ReplayScreen::advance(Millis time) {
  if (saving_.ready()) {
    if (const std::optional<std::filesystem::path> file = std::exchange(saving_, {}).wait())
      context_.announce_export(*file);
  }
  session_.effects().set_muted(player().speed() > 2);
  session_.advance(time);
}

void ReplayScreen::add_marks(view::Timeline& bar) {
  using Kind = view::Timeline::Mark::Kind;
  constexpr auto kinds = enum_table<Highlight::Kind>(Kind::clear, Kind::big_clear, Kind::fault, Kind::round);
  constexpr auto labels = names<Kind>(translatable("Clear"), translatable("Quad or spin"),
                                      translatable("Fault"), translatable("Round"));
  // A long game has more highlights than a timeline has pixels, so each kind gets at most this many marks.
  constexpr int places = 400;
  if (!highlights_.ready()) return;
  const Millis length = std::max(playback().replay().length, Millis{1});
  for (const Highlight::Kind kind : first_values<Highlight::Kind>(labels.entries.size())) {
    const std::size_t before = bar.marks.size();
    for (const Highlight& highlight : highlights_.wait()) {
      const view::Timeline::Mark mark{kinds[kind],
                                      static_cast<double>(highlight.at * places / length) / places};
      if (highlight.kind == kind && (bar.marks.empty() || bar.marks.back() != mark))
        bar.marks.push_back(mark);
    }
    if (bar.marks.size() > before) bar.legend.emplace_back(kinds[kind], context_.tr(labels[kinds[kind]]));
  }
}

StageExtras ReplayScreen::extras() {
  if (!playback().replay().set->has_modes) return {};
  const Playhead& head = playback().playhead();
  std::optional<Finesse> finesse;
  if (highlights_.ready()) {
    finesse.emplace();
    for (const Highlight& highlight : highlights_.wait())
      finesse->count(highlight.kind == Highlight::Kind::fault && highlight.at <= head.now() ? 1 : 0);
  }
  return {.left = {finesse_figure(context_.tr, finesse, head.match().pieces())}};
}

view::Timeline ReplayScreen::timeline() {
  const Translator& tr = context_.tr;
  const Replay& replay = playback().replay();
  const Playhead& head = playback().playhead();
  view::Timeline bar{
      .title = game_label(tr, Category::of(replay)) + " — " + date_text(replay.date),
      .state = fmt::format("{}×", player().speed()),
      .clock = clock_text(head.now(), 1) + " / " + clock_text(replay.length, 1),
      .fraction =
          head.at_end() ? 1 : std::chrono::duration<double>(head.now()) / std::max(replay.length, Millis{1})};
  if (!running()) bar.state = head.at_end() ? tr("The end") : tr("Paused") + ' ' + bar.state;
  add_marks(bar);
  const ActionSet down = keys_down(head);
  for (const Action action : all_actions) {
    const std::vector<Key> keys = bindings_.main_keys(command_for(action), context_.input.device);
    if (!keys.empty())
      bar.key_lights.push_back({context_.key_guide().key_label(keys.front()), down.has(action)});
  }
  return bar;
}

view::View ReplayScreen::view() {
  return {.body = match_view(playback().playhead().match(), playback().replay(), session_.effects(),
                             context_.tr, context_.key_guide().legend(shortcuts()), extras()),
          .timeline = timeline()};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, Playback playback) {
  return std::make_unique<ReplayScreen>(context, std::move(playback));
}

}  // namespace minowell
