#include "browser/tab.hpp"

#include <emscripten/emscripten.h>

#include <cmath>
#include <limits>

#include "platform/paths.hpp"

namespace minowell::browser {
namespace {

using emscripten::val;
using graphical::MouseButton;

/// Long jobs run for this long at a time, so that a key or a frame never waits for much longer.
constexpr Millis slice{2};
/// A drag of this many points moves a piece by one cell, at the usual sensitivity.
constexpr double drag_step = 24;
constexpr double wheel_notch = 50;

/// The shell keeps all that is under /minowell. What is made elsewhere is gone with the tab.
PlayerFolders folders() {
  return {"/minowell/config", "/minowell/data"};
}

Millis time_of(const val& event) {
  return Millis{static_cast<std::int64_t>(event["timeStamp"].as<double>())};
}

/// The buttons are in the order of the standard gamepad. The triggers are read as axes.
constexpr auto gamepad_buttons = std::to_array<std::optional<Key>>(
    {Key{"Pad A"}, Key{"Pad B"}, Key{"Pad X"}, Key{"Pad Y"}, Key{"Pad LB"}, Key{"Pad RB"}, std::nullopt,
     std::nullopt, Key{"Pad Back"}, Key{"Pad Start"}, Key{"Pad LS"}, Key{"Pad RS"}, Key{"Pad Up"},
     Key{"Pad Down"}, Key{"Pad Left"}, Key{"Pad Right"}});

val box_value(const graphical::Box& box) {
  val value = val::object();
  value.set("x", box.x);
  value.set("y", box.y);
  value.set("width", box.width);
  value.set("height", box.height);
  return value;
}

}  // namespace

Millis Tab::now() {
  return Millis{static_cast<std::int64_t>(emscripten_get_now())};
}

Services Tab::services() {
  Services services = real_services(folders(), store_, files_, bot_worker_, network_);
  services.export_folder = "/tmp";
  for (const std::string& wanted : emscripten::vecFromJSArray<std::string>(host_["languages"])) {
    const std::optional<Language> language = language_of_locale(wanted);
    services.system_language = language.value_or(Language::english);
    if (language) break;
  }
  return services;
}

Tab::Tab(val host)
    : host_(std::move(host)),
      store_(folders().data, Worker::Runs::in_slices),
      app_(services(), {}),
      renderer_(host_["renderer"]),
      speaker_(host_["speaker"]) {
  app_.attach({.key_cap = [this](Key key) { return layout_.cap_of(key); },
               .has_touch = host_["hasTouch"].as<bool>(),
               .can_quit = false,
               .hides_files = true,
               .address = host_["address"].as<std::string>()});
  if (host_["prefersTouch"].as<bool>()) app_.set_device(Device::touch);
  app_.advance_to(now());
}

void Tab::deliver(const std::vector<Input>& inputs, std::optional<Millis> at) {
  if (inputs.empty()) return;
  std::vector<PendingInput> arrivals;
  arrivals.reserve(inputs.size());
  for (const Input& input : inputs) arrivals.push_back({input, at.value_or(now())});
  for (const auto& [input, time] : app_.assign_times(std::move(arrivals), now())) {
    app_.advance_to(*time);
    if (const auto* const key = std::get_if<KeyInput>(&input); key != nullptr && !key->key.is_touch()) {
      scene_.hover(std::nullopt);
      scene_.release_lists();
    }
    app_.handle(input);
  }
  pass_output_on();
}

bool Tab::is_for_browser(const KeyInput& input, const val& event) const {
  if (const std::optional<char> letter = app_.shortcut_of(input)) return letter != 'Z' && letter != 'Y';
  if (event["metaKey"].as<bool>()) return true;
  // A player may have bound Ctrl or Alt to an action, and then holds it while they press other keys.
  const bool plays_with_ctrl = app_.is_game_key("Ctrl") || app_.is_game_key("Right Ctrl");
  const bool plays_with_alt = app_.is_game_key("Alt") || app_.is_game_key("Right Alt");
  const bool is_modifier = input.key.name().ends_with("Ctrl") || input.key.name().ends_with("Alt");
  if (!is_modifier &&
      ((input.with_ctrl && !plays_with_ctrl) || (event["altKey"].as<bool>() && !plays_with_alt)))
    return true;
  if (app_.is_game_key(input.key)) return false;
  // Shift-Tab leads out of the game, so that the keyboard is never trapped in it.
  if (input.key == "Tab") return input.with_shift && !app_.is_game_key("Shift");
  return input.key == "Unnamed" || (input.key.name().size() > 1 && input.key.name().starts_with('F'));
}

bool Tab::on_key(const val& event) {
  KeyInput input{.key = key_at(event["code"].as<std::string>()),
                 .stroke = event["repeat"].as<bool>() ? Stroke::repeat : Stroke::press,
                 .with_ctrl = event["ctrlKey"].as<bool>(),
                 .with_shift = event["shiftKey"].as<bool>()};
  const auto typed = event["key"].as<std::string>();
  // A keyboard on the screen has no positions.
  if (typed == "Enter") input.key = "Enter";
  if (event["type"].as<std::string>() == "keyup") input.stroke = Stroke::release;
  if (!input.with_shift && !input.with_ctrl && !event["altKey"].as<bool>()) layout_.learn(input.key, typed);
  if (input.stroke != Stroke::release && is_for_browser(input, event)) return false;
  const Device device = app_.device();
  deliver({input}, time_of(event));
  if (device == Device::touch && event["target"]["tagName"].as<std::string>() == "INPUT")
    app_.set_device(device);
  return true;
}

void Tab::on_pointer(const val& event, double x, double y) {
  const auto type = event["type"].as<std::string>();
  if (event["pointerType"].as<std::string>() == "mouse") {
    on_mouse(event, type, {x, y});
  } else {
    on_finger(event, type, {x, y});
  }
}

void Tab::on_mouse(const val& event, const std::string& type, graphical::Point at) {
  const auto buttons = event["buttons"].as<unsigned>();
  MouseButton held = (buttons & 2U) != 0 ? MouseButton::right : MouseButton::none;
  if ((buttons & 1U) != 0) held = MouseButton::left;
  std::optional<Input> input;
  if (type == "pointerdown") input = mouse_.on_press(held, at);
  if (type == "pointermove") input = mouse_.on_move(held, at);
  if (type == "pointerleave") scene_.hover(std::nullopt);
  if (input) deliver({*input});
  if (type == "pointerdown" && app_.device() == Device::touch) app_.set_device(Device::keyboard);
}

void Tab::on_finger(const val& event, const std::string& type, graphical::Point at) {
  const int id = event["pointerId"].as<int>();
  const Millis time = time_of(event);
  if (type == "pointerdown") {
    const graphical::Gesture::Layout layout{
        .step = drag_step * 100 / app_.settings()[Setting::touch_sensitivity],
        .middle = renderer_.size().width / host_["renderer"]["density"].as<double>() / 2};
    deliver(fingers_.down(id, at, time, layout), time);
  } else if (type == "pointermove") {
    deliver(fingers_.move(id, at, time), time);
  } else if (type == "pointerup") {
    // The layout for touch comes only now, or it would move things from under the finger that went down on
    // them.
    const std::vector<Input> inputs = fingers_.up(id, at, time);
    app_.set_device(Device::touch);
    deliver(inputs, time);
  } else if (type == "pointercancel") {
    deliver(fingers_.cancel(id), time);
  }
}

void Tab::on_wheel(double x, double y, double points) {
  if (const std::optional<std::uint32_t> list = scene_.hold_list_at({x, y})) {
    scene_.scroll(*list, points);
  } else if (wheel_ += points; std::abs(wheel_) >= wheel_notch) {
    deliver({Scroll{std::exchange(wheel_, 0) > 0 ? 1 : -1}});
  }
}

void Tab::on_paste(const std::string& text) {
  if (app_.takes_text()) deliver({Text{text}});
}

void Tab::on_gamepad(const val& gamepad) {
  const auto number = [](const val& value) { return value.isNumber() ? value.as<double>() : 0.0; };
  graphical::PadState state{.stick = {number(gamepad["axes"][0]), number(gamepad["axes"][1])}};
  const std::vector<val> buttons = emscripten::vecFromJSArray<val>(gamepad["buttons"]);
  for (std::size_t index = 0; index < std::min(buttons.size(), gamepad_buttons.size()); ++index) {
    if (const std::optional<Key> key = gamepad_buttons.at(index)) {
      if (buttons[index]["pressed"].as<bool>()) state.buttons.insert(*key);
    } else {
      (index % 2 == 0 ? state.left_trigger : state.right_trigger) = number(buttons[index]["value"]);
    }
  }
  deliver(pads_.update(gamepad["index"].as<int>(), state, now()));
}

void Tab::on_line(unsigned index) {
  if (index < transcript_.lines.size() && transcript_.lines[index].click)
    deliver({*transcript_.lines[index].click});
}

void Tab::on_file(const std::string& path) {
  const std::filesystem::path file = path_of(path);
  deliver({own_skin_.adopt(file, app_) ? Input{Interruption{}} : Input{DroppedFile{file}}});
}

void Tab::on_storage(const std::string& state) {
  std::optional<Warning::Kind> kind;
  if (state == "denied") kind = Warning::Kind::storage_denied;
  if (state == "full") kind = Warning::Kind::storage_full;
  if (state == "changed") kind = Warning::Kind::storage_changed;
  app_.set_storage_warning(kind);
}

void Tab::advance() {
  if (const std::optional<Input> repeat = pads_.repeat_due(now())) deliver({*repeat});
  own_skin_.follow_setting(app_, scene_);
  app_.advance_to(now());
  fingers_.glide(now());
  pass_output_on();
}

void Tab::pass_output_on() {
  speaker_.play(app_.take_cues(), app_.volumes());
  if (const std::string text = app_.take_clipboard(); !text.empty()) host_.call<void>("copy", text);
  if (const std::filesystem::path file = app_.take_download(); !file.empty())
    host_.call<void>("download", file.string());
  if (app_.take_wish_for_file()) host_.call<void>("pickFile");
  const std::int64_t jobs = store_.done() + files_.done();
  if (std::exchange(jobs_saved_, jobs) != jobs) host_.call<void>("save");
}

bool Tab::draw(bool all) {
  if (all) scene_.forget_images();
  // The prompts depend on the layout.
  app_.set_tall(renderer_.size().height > renderer_.size().width);
  const bool painted = scene_.show(app_.view(), host_["renderer"]["density"].as<double>());
  if (painted) describe(*scene_.shown());
  return painted;
}

void Tab::describe(const view::View& view) {
  constexpr auto kinds = names<graphical::Transcript::Line::Kind>("heading", "text", "button");
  transcript_ = graphical::Transcript::of(view);
  val lines = val::array();
  for (const auto& [kind, text, click] : transcript_.lines) {
    val line = val::object();
    line.set("kind", std::string(kinds[kind]));
    line.set("text", text);
    if (const std::optional<graphical::Box> box = click ? scene_.box_of(*click) : std::nullopt)
      line.set("box", box_value(*box));
    lines.call<void>("push", line);
  }
  val screen = val::object();
  screen.set("language", std::string(language_codes[app_.translator().language()]));
  screen.set("title", transcript_.title);
  screen.set("focus", transcript_.focus);
  screen.set("alert", transcript_.alert);
  screen.set("lines", lines);
  screen.set("link", app_.link());
  screen.set("canGoBack", !is_first_screen(view));
  if (view.dialog && view.dialog->field) {
    val field = box_value(scene_.text_field());
    field.set("text", *view.dialog->field);
    screen.set("field", field);
  }
  host_.call<void>("describe", screen);
}

bool Tab::work() {
  return store_.work_for(slice) || files_.work_for(slice) || bot_worker_.work_for(slice);
}

double Tab::time_to_sleep() const {
  const Millis until =
      std::min(app_.deadline().value_or(Millis::max()), pads_.deadline().value_or(Millis::max()));
  return until == Millis::max() ? std::numeric_limits<double>::infinity()
                                : static_cast<double>((until - now()).count());
}

}  // namespace minowell::browser
