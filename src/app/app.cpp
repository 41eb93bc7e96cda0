#include "app/app.hpp"

#include <algorithm>

#include "app/game_screen.hpp"
#include "app/home_screen.hpp"
#include "app/replay_screen.hpp"
#include "play/labels.hpp"
#include "store/replay_file.hpp"

namespace minowell {
namespace {

constexpr Millis stall{400};
/// A warning goes at the first waking after this. It has no timer, so on a screen at rest it stays.
constexpr Millis time_to_read{6000};
/// How often to look for the answers of work on files, while any are due.
constexpr Millis file_poll{15};

struct Opener {
  Context& context;

  void operator()(std::monostate /*menu*/) const { context.go<HomeScreen>(); }
  void operator()(const DroppedFile& /*file*/) const { context.go<HomeScreen>(); }
  void operator()(const Order& order) const { context.go<GameScreen>(order); }
  void operator()(TakenGame& game) const { context.go<GameScreen>(std::move(game)); }
  void operator()(PracticeOrder& order) const { context.go<PracticeScreen>(std::move(order)); }
  void operator()(Playback& playback) const { context.go<ReplayScreen>(std::move(playback)); }
};

}  // namespace

App::App(Context context, Opening opening) : context_(std::move(context)) {
  context_.troubles = context_.live_settings.load();
  context_.choose_language();
  std::visit(Opener{context_}, opening);
  change_screen();
  if (const auto* const file = std::get_if<DroppedFile>(&opening)) handle(*file);
}

void App::attach(FrontEnd front_end) {
  context_.front_end = std::move(front_end);
  context_.choose_language();
}

void App::advance_to(Millis now) {
  jobs_seen_ = context_.archive.done() + context_.files.done();
  now = std::max(now, now_.value_or(now));
  const Millis time = now - now_.value_or(now);
  if (const std::optional<Millis> patience = screen().patience(); patience && time > *patience + stall) {
    screen().on_interruption();
  }
  context_.keys_down.pass(time);
  screen().pass(time);
  if (!context_.troubles.empty()) context_.trouble_shown += time;
  if (context_.trouble_shown >= time_to_read) {
    context_.troubles.erase(context_.troubles.begin());
    context_.trouble_shown = {};
  }
  now_ = now;
  change_screen();
  hear_from_workers();
}

std::vector<Arrival> App::timed(std::vector<Arrival> arrivals, Millis now) const {
  const std::optional<Millis> patience = screen().patience();
  if (!now_ || !patience) return timed_inputs(std::move(arrivals), now, now);
  const Millis due = *now_ + *patience;
  if (now <= due + stall) return timed_inputs(std::move(arrivals), std::min(now, due - Millis{1}), now);
  // The game pauses first, as these keys were pressed blind.
  for (Arrival& arrival : arrivals) arrival.at = now;
  return arrivals;
}

std::optional<char> App::shortcut_of(const Input& input) const {
  const auto* const key = std::get_if<KeyInput>(&input);
  if (key == nullptr || !key->with_ctrl || key->stroke == Stroke::release) return std::nullopt;
  for (const KeysDown::Entry& down : context_.keys_down.entries()) {
    const Key held = down.press.key;
    if ((held == "Ctrl" || held == "Right Ctrl") && screen().plays_with(held)) return std::nullopt;
  }
  const std::string cap = context_.front_end.key_cap(key->key);
  return cap.size() == 1 ? std::optional(cap.front()) : std::nullopt;
}

void App::on_key(const KeyInput& input) {
  if (const std::optional<char> letter = shortcut_of(input); letter == 'Z' || letter == 'Y') {
    if (letter == 'Y' || input.with_shift ? screen().on_redo() : screen().on_undo()) return;
  }
  if (input.fresh()) context_.device = device_of(input.key);
  context_.keys_down.note(input);
  screen().on_key(input);
}

void App::handle(const Input& input) {
  if (const auto* const key = std::get_if<KeyInput>(&input)) {
    on_key(*key);
  } else if (const auto* const click = std::get_if<Click>(&input)) {
    if (click->key) {
      screen().on_key({*click->key, Stroke::tap});
    } else {
      screen().on_click(*click);
    }
  } else if (const auto* const text = std::get_if<Text>(&input)) {
    screen().on_text(*text);
  } else if (const auto* const scroll = std::get_if<Scroll>(&input)) {
    // As a repeat, it moves through a menu but never moves a piece.
    screen().on_key({scroll->step > 0 ? Key{"Down"} : Key{"Up"}, Stroke::repeat});
  } else {
    context_.keys_down.clear();  // Their releases may go elsewhere.
    screen().on_interruption();
    if (const auto* const dropped = std::get_if<DroppedFile>(&input)) open_dropped(dropped->path);
  }
  change_screen();
  hear_from_workers();
}

void App::open_dropped(const std::filesystem::path& file) {
  dropped_replay_ =
      context_.files.attempt(Trouble::Kind::replay_unreadable, [file] { return open_replay(file); })
          .awaited_briefly();
}

void App::hear_from_workers() {
  for (Trouble& trouble : context_.archive.take_troubles()) {
    if (std::ranges::count(context_.troubles, trouble) == 0) context_.troubles.push_back(std::move(trouble));
  }
  for (const Troubles& troubles : {context_.live_settings.keep_saving(), context_.files.take_troubles()}) {
    for (const Trouble& trouble : troubles) context_.warn(trouble);
  }
  if (!dropped_replay_.ready()) return;
  if (std::optional<Playback> playback = std::exchange(dropped_replay_, {}).wait()) {
    screen().on_interruption();
    context_.open<ReplayScreen>(std::move(*playback));
    change_screen();
  }
}

view::View App::view() {
  view::View view = screen().view();
  if (!context_.troubles.empty()) view.notice = trouble_text(context_.tr, context_.troubles.front());
  if (context_.troubles.size() > 1) view.notice += fmt::format(" (+{})", context_.troubles.size() - 1);
  return view;
}

std::vector<std::string> App::close() {
  for (const auto& open : screens_) open->on_close();
  std::erase_if(context_.troubles, is_passing);  // Closing says how they came out.
  context_.archive.close();
  for (const Trouble& trouble : context_.live_settings.close()) context_.warn(trouble);
  hear_from_workers();
  std::vector<std::string> warnings;
  warnings.reserve(context_.troubles.size());
  for (const Trouble& trouble : context_.troubles) warnings.push_back(trouble_text(context_.tr, trouble));
  return warnings;
}

Volumes App::volumes() const {
  const Settings& settings = context_.settings();
  return {settings[Setting::effects_volume], screen().wants_music() ? settings[Setting::music_volume] : 0};
}

std::optional<Millis> App::deadline() const {
  std::optional<Millis> patience = screen().patience();
  if (context_.archive.posted() + context_.files.posted() != jobs_seen_)
    patience = std::min(patience.value_or(file_poll), file_poll);
  return now_ && patience ? std::optional(*now_ + *patience) : std::nullopt;
}

void App::change_screen() {
  using Way = ScreenChange::Way;
  auto [way, next] = std::exchange(context_.screen_change, {});
  if (way == Way::replace_all) screens_.clear();
  if (way == Way::replace_top) screens_.pop_back();
  if (next) screens_.push_back(std::move(next));
  if (way != Way::back) return;
  screens_.pop_back();
  if (screens_.empty()) {
    screens_.push_back(std::make_unique<HomeScreen>(context_));
  } else {
    screen().on_return();
  }
}

}  // namespace minowell
