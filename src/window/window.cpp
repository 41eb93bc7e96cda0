#include "window/window.hpp"

#include <algorithm>
#include <utility>

#include "graphical/mouse.hpp"
#include "graphical/skin_file.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "window/controllers.hpp"
#include "window/display.hpp"
#include "window/keyboard.hpp"
#include "window/speaker.hpp"
#include "window/window_system.hpp"

namespace minowell::window {
namespace {

using graphical::MouseButton;
using std::chrono::nanoseconds;

/// The window's geometry is saved once it has been still for this long. A drag then costs one write, and the
/// steps on the way to full screen are not taken for the ordinary size.
constexpr Millis geometry_rest{500};

paint::Point point_of(const auto& mouse_event) {
  return {static_cast<double>(mouse_event.x), static_cast<double>(mouse_event.y)};
}

/// The event loop draws a frame, sleeps until an event arrives or the application's next deadline comes, and
/// then hands the application its inputs and the time that has passed.
class Loop {
 public:
  explicit Loop(App& app) : app_(app), display_(geometry_in(app.settings())) {}

  void run() {
    app_.advance_to(last_poll_);
    while (!closed_ && !app_.finished()) {
      own_skin_.follow_setting(app_, scene_);
      draw();
      speaker_.play(app_.take_cues(), app_.volumes());
      display_.hold_off_screen_saver(app_.inhibits_screen_saver());
      if (!controllers_) finish_starting();
      wait();
      catch_up();
      if (geometry_due_ && last_poll_ >= *geometry_due_) save_geometry();
    }
    save_geometry();
  }

 private:
  /// Does what the first frame need not wait for. Looking for controllers can take longer than all the rest
  /// of the start.
  void finish_starting() {
    display_.set_icon_and_least_size();
    controllers_.emplace();
  }

  void save_geometry() {
    geometry_due_.reset();
    if (const std::optional<Geometry> geometry = display_.changed_geometry()) {
      app_.change_settings(with_geometry(app_.settings(), *geometry));
      app_.advance_to(last_poll_);  // The application starts a save only when it is advanced.
    }
  }

  void toggle_full_screen() {
    save_geometry();
    display_.toggle_full_screen();
    geometry_due_ = platform::uptime_ms() + geometry_rest;
  }

  /// Applies each input that is waiting at its own time, and only then lets the rest of the time pass.
  void catch_up() {
    const Millis now = platform::uptime_ms();
    SDL_PumpEvents();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;)
      on_event(event);
    if (const std::optional<Input> repeat = controllers_->pads().repeat_due(now)) queue(*repeat);
    last_poll_ = now;
    for (const auto& [input, at] : app_.assign_times(std::exchange(pending_, {}), now)) {
      app_.advance_to(*at);
      handle(input);
    }
    app_.advance_to(now);
  }

  /// Draws a frame if one is due. A frame is due at once after an input, but what time alone changes is drawn
  /// no faster than the screen refreshes.
  void draw() {
    const nanoseconds now = platform::uptime();
    frame_owed_ = now < next_frame_;
    if (frame_owed_) return;
    view::View view = app_.view();
    // Text input is on only while there is a text field, or an input method would swallow the game's keys.
    const bool was_typing = std::exchange(typing_, view.dialog && view.dialog->field);
    if (typing_ && !was_typing) SDL_StartTextInput();
    if (was_typing && !typing_) SDL_StopTextInput();
    const bool painted = display_.show(std::move(view));
    if (painted && typing_) display_.place_input_method();
    // The prompts depend on the layout, so a change of layout is worth another frame.
    if (app_.tall() != scene_.tall()) {
      app_.set_tall(scene_.tall());
      frame_owed_ = true;
    }
    // Where vsync limits the frame rate, this shorter wait is only a guard against spinning.
    next_frame_ = now + display_.frame_time() / (painted && display_.has_vsync() ? 2 : 1);
  }

  void wait() {
    Millis until = std::min({app_.deadline().value_or(Millis::max()),
                             controllers_->pads().deadline().value_or(Millis::max()),
                             geometry_due_.value_or(Millis::max())});
    if (frame_owed_ || app_.animating()) until = std::chrono::ceil<Millis>(next_frame_);
    const int left =
        until == Millis::max() ? -1 : std::max(0, static_cast<int>((until - platform::uptime_ms()).count()));
    SDL_WaitEventTimeout(nullptr, left);
  }

  void queue(Input input) { pending_.push_back({std::move(input)}); }

  /// Passes an input to the application, except that Ctrl-V pastes the clipboard wherever text is accepted.
  void handle(const Input& input) {
    if (app_.shortcut_of(input) != 'V' || !app_.takes_text()) {
      app_.handle(input);
    } else if (std::get<KeyInput>(input).is_new_press()) {
      app_.handle(Text{OwnedText(SDL_GetClipboardText()).get()});
    }
    if (const std::string copied = app_.take_clipboard(); !copied.empty())
      SDL_SetClipboardText(copied.c_str());
    next_frame_ = {};
  }

  void on_event(const SDL_Event& event) {
    switch (event.type) {
      case SDL_QUIT: closed_ = true; break;
      case SDL_KEYDOWN:
      case SDL_KEYUP: on_key(event.key); break;
      case SDL_WINDOWEVENT: on_window(event.window); break;
      case SDL_MOUSEMOTION: on_motion(event.motion); break;
      case SDL_MOUSEBUTTONDOWN: on_button(event.button); break;
      case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) queue(Scroll{event.wheel.y < 0 ? 1 : -1});
        break;
      case SDL_TEXTINPUT: queue(Text{std::data(event.text.text), true}); break;
      case SDL_TEXTEDITING: queue(Text{std::data(event.edit.text), true, true}); break;
      case SDL_TEXTEDITING_EXT: queue(Text{OwnedText(event.editExt.text).get(), true, true}); break;
      case SDL_SYSWMEVENT: note_stamp(event.syswm); break;
      case SDL_AUDIODEVICEADDED:
      case SDL_AUDIODEVICEREMOVED: speaker_.on_device_event(event.adevice); break;
      case SDL_RENDER_TARGETS_RESET: scene_.invalidate(); break;
      case SDL_DROPFILE: on_drop(event.drop); break;
      case SDL_RENDER_DEVICE_RESET: scene_.forget_images(); break;
      default:
        for (const Input& input : controllers_->on_event(event, platform::uptime_ms())) queue(input);
    }
  }

  void on_key(const SDL_KeyboardEvent& event) {
    Stroke stroke = event.repeat != 0 ? Stroke::repeat : Stroke::press;
    if (event.type == SDL_KEYUP) stroke = Stroke::release;
    if (event.keysym.scancode == SDL_SCANCODE_F11 && stroke == Stroke::press) toggle_full_screen();
    scene_.hover(std::nullopt);
    const KeyInput input{
        .key = key_at(event.keysym.scancode),
        .stroke = stroke,
        .with_ctrl = (event.keysym.mod & KMOD_CTRL) != 0 && (event.keysym.mod & KMOD_RALT) == 0,
        .with_shift = (event.keysym.mod & KMOD_SHIFT) != 0};
    pending_.push_back({input, std::exchange(event_time_, std::nullopt)});
  }

  void note_stamp(const SDL_SysWMEvent& event) {
    const std::optional<std::uint32_t> stamp = stamp_of(event);
    event_time_ =
        stamp ? std::optional(event_clock_.time_of(*stamp, last_poll_, platform::uptime_ms())) : std::nullopt;
  }

  void on_motion(const SDL_MouseMotionEvent& event) {
    MouseButton held = (event.state & SDL_BUTTON_RMASK) != 0 ? MouseButton::right : MouseButton::none;
    if ((event.state & SDL_BUTTON_LMASK) != 0) held = MouseButton::left;
    if (const std::optional<Input> input = mouse_.on_move(held, point_of(event))) queue(*input);
  }

  void on_button(const SDL_MouseButtonEvent& event) {
    MouseButton button = event.button == SDL_BUTTON_RIGHT ? MouseButton::right : MouseButton::none;
    if (event.button == SDL_BUTTON_LEFT) button = MouseButton::left;
    if (const std::optional<Input> input = mouse_.on_press(button, point_of(event))) queue(*input);
  }

  void on_drop(const SDL_DropEvent& event) {
    const OwnedText name(event.file);
    queue(DroppedFile{path_of(name.get())});
  }

  void on_window(const SDL_WindowEvent& event) {
    switch (event.event) {
      case SDL_WINDOWEVENT_FOCUS_LOST:
      case SDL_WINDOWEVENT_MINIMIZED: queue(Interruption{}); break;
      case SDL_WINDOWEVENT_LEAVE: scene_.hover(std::nullopt); break;
      case SDL_WINDOWEVENT_EXPOSED: scene_.invalidate(); break;
      case SDL_WINDOWEVENT_SIZE_CHANGED: scene_.invalidate(); [[fallthrough]];
      case SDL_WINDOWEVENT_MOVED: geometry_due_ = platform::uptime_ms() + geometry_rest; break;
      default: break;
    }
  }

  App& app_;
  Display display_;
  graphical::Scene& scene_ = display_.scene();
  graphical::Mouse mouse_{scene_};
  Speaker speaker_;
  std::optional<Controllers> controllers_;
  std::vector<PendingInput> pending_;
  EventClock event_clock_;
  Millis last_poll_ = platform::uptime_ms();
  /// The window system's latest event happened at this time, if it carried a timestamp.
  std::optional<Millis> event_time_;
  /// The window has moved or changed its size, and its geometry is to be saved at this time.
  std::optional<Millis> geometry_due_;
  graphical::OwnSkin own_skin_;
  nanoseconds next_frame_{};
  /// A frame was skipped because it came too soon, so the loop must wake up to draw it.
  bool frame_owed_ = false;
  bool typing_ = false;
  bool closed_ = false;
};

}  // namespace

bool run(const std::function<App&()>& open_app) {
  // If it were left to choose, SDL would fall back on a driver that shows nothing. SDL_VIDEODRIVER overrides
  // our list unless it is empty.
  if (platform::environment(SDL_HINT_VIDEODRIVER).empty())
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, platform::window_systems().c_str(), SDL_HINT_OVERRIDE);
  const char* const drivers = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  if (drivers == nullptr || *drivers == '\0') return false;
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  const Subsystem video(SDL_INIT_VIDEO);
  if (!video.ready()) return false;

  platform::close_unwanted_console();
  SDL_StopTextInput();
  ask_for_event_stamps();
  App& app = open_app();
  app.attach({.key_cap = cap_of});
  Loop(app).run();
  return true;
}

}  // namespace minowell::window
