#include "app/app.hpp"

#include <algorithm>

#include "app/links.hpp"
#include "app/touch_view.hpp"
#include "present/labels.hpp"

namespace minowell {
namespace {

/// If the program wakes later than its deadline by more than this, it has stalled, and the game pauses.
constexpr Millis stall_threshold{400};
/// While file jobs are outstanding, the program looks for their results this often.
constexpr Millis file_poll_interval{15};

}  // namespace

void Context::change_settings(const Settings& wanted) {
  if (wanted == settings()) return;
  if (wanted[Setting::language] != settings()[Setting::language]) services.asked_language.reset();
  services.live_settings.change(wanted);
  choose_language();
}

void Context::announce_export(const std::filesystem::path& file) {
  const bool hidden = input.front_end.hides_files;
  if (hidden) output.download = file;
  output.toast.show(tr("Saved as {}", printable((hidden ? file.filename() : file).string())));
}

void Context::copy_link(const std::string& text) {
  if (text.size() > longest_link) {
    output.toast.show(tr("That is too long for a link. Save it as a file."));
    return;
  }
  output.clipboard = input.front_end.address + '#' + text;
  output.toast.show(tr("Copied"));
}

void Context::choose_language() {
  const FrontEnd::Unicode unicode = input.front_end.unicode;
  Language language = unicode == FrontEnd::Unicode::yes ? services.system_language : Language::english;
  if (settings().on(Setting::language)) language = static_cast<Language>(settings()[Setting::language] - 1);
  language =
      unicode == FrontEnd::Unicode::no ? Language::english : services.asked_language.value_or(language);
  if (language != tr.language()) tr = Translator(language);
}

App::App(Services services, Opening opening) : context_{std::move(services)} {
  for (const Warning& warning : context_.services.live_settings.load())
    context_.output.warnings.show_in_turn(warning);
  context_.choose_language();
  auto* const destination = std::get_if<Destination>(&opening);
  context_.navigator.go(destination != nullptr ? std::move(*destination) : to::Home{});
  change_screen();
  if (const auto* const file = std::get_if<DroppedFile>(&opening)) handle(*file);
}

void App::attach(FrontEnd front_end) {
  context_.input.front_end = std::move(front_end);
  context_.choose_language();
}

void App::advance_to(Millis now) {
  jobs_seen_ = context_.services.store.done() + context_.services.files.done();
  now = std::max(now, now_.value_or(now));
  const Millis time = now - now_.value_or(now);
  if (const std::optional<Millis> next_wake = screen().next_wake();
      next_wake && time > *next_wake + stall_threshold) {
    screen().on_interruption();
  }
  context_.input.keys_down.advance(time);
  context_.output.toast.advance(time);
  for (const auto& covered : covered_screens()) covered->advance_beneath(time);
  screen().advance(time);
  context_.output.warnings.advance(time);
  now_ = now;
  change_screen();
  poll_workers();
}

std::vector<PendingInput> App::assign_times(std::vector<PendingInput> arrivals, Millis now) const {
  const std::optional<Millis> next_wake = screen().next_wake();
  if (!now_ || !next_wake) return timed_inputs(std::move(arrivals), now, now);
  const Millis due = *now_ + *next_wake;
  if (now <= due + stall_threshold)
    return timed_inputs(std::move(arrivals), std::min(now, due - Millis{1}), now);
  // The program has stalled, and the player pressed these keys without seeing the game. Giving them the time
  // `now` makes the game pause before they arrive.
  for (PendingInput& arrival : arrivals) arrival.at = now;
  return arrivals;
}

std::optional<char> App::shortcut_of(const Input& input) const {
  const auto* const key = std::get_if<KeyInput>(&input);
  if (key == nullptr || !key->with_ctrl || key->stroke == Stroke::release) return std::nullopt;
  for (const KeysDown::Entry& down : context_.input.keys_down.entries()) {
    const Key pressed = down.press.key;
    if ((pressed == "Ctrl" || pressed == "Right Ctrl") && screen().is_game_key(pressed)) return std::nullopt;
  }
  const std::string cap = context_.input.front_end.key_cap(key->key);
  return cap.size() == 1 ? std::optional(cap.front()) : std::nullopt;
}

void App::on_key(const KeyInput& input) {
  if (const std::optional<char> letter = shortcut_of(input); letter == 'Z' || letter == 'Y') {
    if (letter == 'Y' || input.with_shift ? screen().on_redo() : screen().on_undo()) return;
  }
  if (input.is_new_press()) context_.input.device = device_of(input.key);
  context_.input.keys_down.note(input);
  screen().on_key(along_tabs(with_vi_keys(input)));
}

KeyInput App::along_tabs(KeyInput input) const {
  const Key key = input.menu_key();
  if (!tall_ || !is_arrow(key) || !has_active_side(screen().view())) return input;
  if (key == "Down") {
    input.key = Key{"Right"};
  } else {
    input.key = key == "Right" ? Key{"Down"} : Key{"Up"};
  }
  return input;
}

KeyInput App::with_vi_keys(KeyInput input) const {
  constexpr auto stand_ins = std::to_array<std::pair<std::string_view, Key>>(
      {{"H", Key{"Left"}}, {"J", Key{"Down"}}, {"K", Key{"Up"}}, {"L", Key{"Right"}}, {"Q", Key{"Esc"}}});
  if (input.with_ctrl || screen().is_game_key(input.key)) return input;
  const std::string cap = context_.input.front_end.key_cap(input.key);
  for (const auto& [letter, key] : stand_ins) {
    if (cap == letter && active_menu(screen().view()) != nullptr) input.key = key;
  }
  return input;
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
    // The wheel is sent as a key repeat, which moves through a menu but never moves a piece.
    screen().on_key({scroll->step > 0 ? Key{"Down"} : Key{"Up"}, Stroke::repeat});
  } else if (std::holds_alternative<GoBack>(input)) {
    go_back();
  } else {
    // The keys that are down may be released in another window, where the program cannot see it.
    context_.input.keys_down.clear();
    screen().on_interruption();
    if (const auto* const dropped = std::get_if<DroppedFile>(&input)) arrivals_.open_file(dropped->path);
    if (const auto* const link = std::get_if<Link>(&input)) arrivals_.open_link(link->text);
  }
  change_screen();
  poll_workers();
}

void App::go_back() {
  const view::View view = screen().view();
  if (is_first_screen(view)) return;
  // Esc would only step from one of a page's columns to the next.
  if (std::holds_alternative<view::Page>(view.body) && !view.dialog) {
    context_.navigator.back();
  } else {
    screen().on_back();
  }
}

void App::set_storage_warning(std::optional<Warning::Kind> kind) {
  const std::optional<Warning> warning = kind ? std::optional(Warning{*kind, ""}) : std::nullopt;
  const std::optional<Warning> before = std::exchange(context_.output.storage_warning, warning);
  if (before == warning) return;
  if (before) context_.output.warnings.drop(before->kind);
  if (warning) context_.output.warnings.show_now(*warning);
}

void App::poll_workers() {
  for (const Warning& warning : context_.services.store.take_warnings())
    context_.output.warnings.show_in_turn(warning);
  for (const Warnings& warnings :
       {context_.services.live_settings.keep_saving(), context_.services.files.take_warnings()}) {
    for (const Warning& warning : warnings) context_.output.warnings.show_now(warning);
  }
  if (arrivals_.announce_additions()) {
    context_.services.catalogue.refresh();
    for (const auto& open : screens_) open->on_files_added();
  }
  if (std::optional<Arrivals::Arrival> arrival = arrivals_.take_arrival()) {
    screen().on_interruption();
    context_.navigator.open(std::move(arrival->destination));
    change_screen();
    link_ = std::move(arrival->link);
    linked_depth_ = screens_.size();
  }
}

view::View App::view() {
  view::View view = screen().view();
  view.toast = context_.output.toast.text;
  if (context_.input.device == Device::touch) adapt_to_touch(view, screen(), context_);
  if (tall_ && has_active_side(view)) {
    const KeyGuide guide = context_.key_guide();
    std::ranges::replace(view.prompts, guide.choose(),
                         guide.prompt({"Left", "Right"}, context_.tr("Choose")));
  }
  const Warnings& warnings = context_.output.warnings.waiting();
  const std::optional<Warning>& lasting = context_.output.storage_warning;
  if (lasting && std::holds_alternative<view::Page>(view.body))
    view.notice = warning_text(context_.tr, *lasting);
  if (!warnings.empty()) view.notice = warning_text(context_.tr, warnings.front());
  if (warnings.size() > 1) view.notice += fmt::format(" (+{})", warnings.size() - 1);
  return view;
}

std::string App::link() const {
  for (const auto& open : screens_) {
    if (std::string link = open->link(); !link.empty()) return link;
  }
  return link_;
}

std::vector<std::string> App::close() {
  for (const auto& open : screens_) open->on_close();
  // Closing retries the failed saves, and warns again about any that still fail.
  context_.output.warnings.drop_temporary();
  context_.services.store.close();
  for (const Warning& warning : context_.services.live_settings.close())
    context_.output.warnings.show_now(warning);
  poll_workers();
  std::vector<std::string> warnings;
  warnings.reserve(context_.output.warnings.waiting().size());
  for (const Warning& warning : context_.output.warnings.waiting())
    warnings.push_back(warning_text(context_.tr, warning));
  return warnings;
}

Volumes App::volumes() const {
  const Settings& settings = context_.settings();
  return {settings[Setting::effects_volume], screen().wants_music() ? settings[Setting::music_volume] : 0};
}

std::optional<Millis> App::deadline() const {
  std::optional<Millis> next_wake = screen().next_wake();
  const auto wake_within = [&](Millis time) { next_wake = std::min(next_wake.value_or(time), time); };
  if (context_.services.store.posted() + context_.services.files.posted() != jobs_seen_)
    wake_within(file_poll_interval);
  if (const Toast& toast = context_.output.toast; !toast.text.empty()) wake_within(toast.left);
  for (const auto& covered : covered_screens()) {
    if (const std::optional<Millis> wake = covered->runs_beneath() ? covered->next_wake() : std::nullopt)
      wake_within(*wake);
  }
  return now_ && next_wake ? std::optional(*now_ + *next_wake) : std::nullopt;
}

void App::change_screen() {
  using Close = Navigator::Change::Close;
  if (!context_.navigator.has_change()) return;
  Navigator::Change change = context_.navigator.take_change();
  std::unique_ptr<Screen> next;
  if (change.open) {
    next = std::visit([this](auto& destination) { return make_screen(context_, std::move(destination)); },
                      *change.open);
  }
  if (change.close == Close::all_screens) screens_.clear();
  if (change.close == Close::this_screen) screens_.pop_back();
  if (screens_.size() < linked_depth_) link_.clear();

  if (next) {
    screens_.push_back(std::move(next));
  } else if (screens_.empty()) {
    screens_.push_back(make_screen(context_, to::Home{}));
  } else {
    screen().on_return();
  }
}

}  // namespace minowell
