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
/// How often to look for the archive's answers, while any are due.
constexpr Millis archive_poll{15};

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
  context_.troubles = context_.settings_file.load();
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
  jobs_seen_ = context_.archive.done();
  const Millis time = now - now_.value_or(now);
  if (const std::optional<Millis> patience = screen().patience(); patience && time > *patience + stall) {
    screen().on_interruption();
  }
  screen().pass(time);
  if (!context_.troubles.empty()) context_.trouble_shown += time;
  if (context_.trouble_shown >= time_to_read) {
    context_.troubles.erase(context_.troubles.begin());
    context_.trouble_shown = {};
  }
  now_ = now;
  change_screen();
  hear_from_archive();
}

void App::handle(const Input& input) {
  if (const auto* const key = std::get_if<KeyInput>(&input)) {
    if (key->fresh()) context_.device = device_of(key->key);
    screen().on_key(*key);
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
    screen().on_interruption();
    if (const auto* const dropped = std::get_if<DroppedFile>(&input)) open_dropped(dropped->path);
  }
  change_screen();
  hear_from_archive();
}

void App::open_dropped(const std::filesystem::path& file) {
  try {
    context_.open<ReplayScreen>(open_replay(file));
  } catch (const Fault& fault) {
    context_.warn({Trouble::Kind::replay_unreadable, fault.what()});
  }
}

void App::hear_from_archive() {
  for (Trouble& trouble : context_.archive.take_troubles()) {
    if (std::ranges::count(context_.troubles, trouble) == 0) context_.troubles.push_back(std::move(trouble));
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
  hear_from_archive();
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
  if (context_.archive.posted() != jobs_seen_)
    patience = std::min(patience.value_or(archive_poll), archive_poll);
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
