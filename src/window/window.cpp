#include "window/window.hpp"

#include <algorithm>
#include <utility>

#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "window/controllers.hpp"
#include "window/display.hpp"
#include "window/keyboard.hpp"
#include "window/speaker.hpp"

namespace minowell::window {
namespace {

using std::chrono::nanoseconds;

class Loop {
 public:
  explicit Loop(App& app) : app_(app) {}

  void run() {
    while (!closed_ && !app_.finished()) {
      catch_up();
      draw();
      speaker_.play(app_.take_cues(), app_.volumes());
      // Looking for controllers can take longer than all the rest, so it waits for the first frame.
      if (!controllers_) controllers_.emplace();
      SDL_Event event;
      for (bool more = wait(event); more; more = SDL_PollEvent(&event) != 0) {
        catch_up();
        on_event(event);
      }
      if (const std::optional<Input> repeat = controllers_->repeat_due(platform::uptime_ms()))
        handle(*repeat);
    }
  }

 private:
  void catch_up() { app_.advance_to(platform::uptime_ms()); }

  /// An input is answered at once. What time alone changes is drawn no faster than the screen shows it.
  void draw() {
    const nanoseconds now = platform::uptime();
    frame_owed_ = now < next_frame_;
    if (frame_owed_) return;
    view::View view = app_.view();
    // Only in a field, or an input method would swallow the game's keys.
    const bool was_typing = std::exchange(typing_, view.dialog && view.dialog->field);
    if (typing_ && !was_typing) SDL_StartTextInput();
    if (was_typing && !typing_) SDL_StopTextInput();
    const bool painted = display_.show(std::move(view));
    // Where showing waits for the screen, that sets the pace, and this is only a guard against spinning.
    next_frame_ = now + display_.frame_time() / (painted && display_.synchronised() ? 2 : 1);
  }

  bool wait(SDL_Event& event) const {
    Millis until =
        std::min(app_.deadline().value_or(Millis::max()), controllers_->deadline().value_or(Millis::max()));
    if (frame_owed_ || app_.animating()) until = std::chrono::ceil<Millis>(next_frame_);
    if (until == Millis::max()) return SDL_WaitEvent(&event) != 0;
    const Millis left = until - platform::uptime_ms();
    return SDL_WaitEventTimeout(&event, std::max(0, static_cast<int>(left.count()))) != 0;
  }

  void handle(const Input& input) {
    app_.handle(input);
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
        if (event.wheel.y != 0) handle(Scroll{event.wheel.y < 0 ? 1 : -1});
        break;
      case SDL_TEXTINPUT: handle(Text{std::data(event.text.text), true}); break;
      case SDL_DROPFILE: on_drop(event.drop); break;
      case SDL_RENDER_DEVICE_RESET: display_.forget_pictures(); break;
      default:
        for (const Input& input : controllers_->on_event(event, platform::uptime_ms())) handle(input);
    }
  }

  void on_key(const SDL_KeyboardEvent& event) {
    Stroke stroke = event.repeat != 0 ? Stroke::repeat : Stroke::press;
    if (event.type == SDL_KEYUP) stroke = Stroke::release;
    if (event.keysym.scancode == SDL_SCANCODE_F11 && stroke == Stroke::press) display_.toggle_full_screen();
    display_.hover(std::nullopt);
    if (event.keysym.sym == SDLK_v && (event.keysym.mod & KMOD_CTRL) != 0 && stroke == Stroke::press &&
        app_.takes_text()) {
      handle(Text{OwnedText(SDL_GetClipboardText()).get()});
    } else if (const std::optional<Key> key = key_at(event.keysym.scancode)) {
      handle(KeyInput{*key, stroke});
    }
  }

  void on_motion(const SDL_MouseMotionEvent& event) {
    std::optional<Click> under = display_.click_at(event.x, event.y);
    display_.hover(under);
    if (under && under->cell && (event.state & SDL_BUTTON_LMASK) != 0) {
      under->dragging = true;
      handle(*under);
    }
    if (!grip_ || (event.state & SDL_BUTTON_LMASK) == 0) return;
    // A slider keeps the mouse however far it strays: the nearest point of its track counts.
    for (int x = event.x;; x += x < grip_->x ? 1 : -1) {
      const std::optional<Click> click = display_.click_at(x, grip_->y);
      if (click && click->percent) handle(*click);
      if ((click && click->percent) || x == grip_->x) return;
    }
  }

  void on_button(const SDL_MouseButtonEvent& event) {
    display_.hover(std::nullopt);  // What was under the mouse may be elsewhere on the next screen.
    if (event.button == SDL_BUTTON_RIGHT) handle(KeyInput{"Esc", Stroke::tap});
    const std::optional<Click> click = display_.click_at(event.x, event.y);
    grip_ = click && click->percent ? std::optional(SDL_Point{event.x, event.y}) : std::nullopt;
    if (event.button == SDL_BUTTON_LEFT && click) handle(*click);
  }

  void on_drop(const SDL_DropEvent& event) {
    const OwnedText name(event.file);
    handle(DroppedFile{path_of(name.get())});
  }

  void on_window(const SDL_WindowEvent& event) {
    switch (event.event) {
      case SDL_WINDOWEVENT_FOCUS_LOST:
      case SDL_WINDOWEVENT_MINIMIZED: handle(Interruption{}); break;
      case SDL_WINDOWEVENT_LEAVE: display_.hover(std::nullopt); break;
      case SDL_WINDOWEVENT_EXPOSED:
      case SDL_WINDOWEVENT_SIZE_CHANGED: display_.invalidate(); break;
      default: break;
    }
  }

  App& app_;
  Display display_;
  Speaker speaker_;
  std::optional<Controllers> controllers_;
  /// Where the mouse went down, if that was on a slider.
  std::optional<SDL_Point> grip_;
  nanoseconds next_frame_{};
  bool frame_owed_ = false;
  bool typing_ = false;
  bool closed_ = false;
};

}  // namespace

bool run(App& app) {
  // Left to choose, SDL would fall back on a driver that shows nothing. SDL_VIDEODRIVER still wins.
  SDL_SetHint(SDL_HINT_VIDEODRIVER, platform::window_systems().c_str());
  const char* const drivers = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  if (drivers == nullptr || *drivers == '\0') return false;
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  const Subsystem video(SDL_INIT_VIDEO);
  if (!video.ready()) return false;

  platform::close_unwanted_console();
  SDL_StopTextInput();
  app.attach({.key_cap = cap_of});
  Loop(app).run();
  return true;
}

}  // namespace minowell::window
