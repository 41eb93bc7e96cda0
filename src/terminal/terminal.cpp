#include "terminal/terminal.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "platform/console.hpp"
#include "platform/system.hpp"
#include "terminal/draw.hpp"
#include "terminal/encoder.hpp"
#include "terminal/input_parser.hpp"

namespace minowell::terminal {
namespace {

using platform::Console;

constexpr int status_of_ctrl_c = 130;
constexpr Millis frame_time{33};
constexpr Cell largest_grid{500, 200};

// The other screen, no cursor, no wrapping; reports of focus, pastes and the mouse.
constexpr std::string_view take_screen =
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h\x1b[?1000h\x1b[?1006h";
constexpr std::string_view give_screen_back =
    "\x1b[?2026l\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?1004l\x1b[0m\x1b[?7h\x1b[2J\x1b[H\x1b[?25h\x1b[?1049l";
// Every terminal answers the second question; one that speaks the kitty protocol, the first as well.
constexpr std::string_view ask_about_keys = "\x1b[?u\x1b[c";
constexpr std::string_view report_releases = "\x1b[>15u\x1b[?u";
constexpr std::string_view report_as_before = "\x1b[<u";
// An invisible half block, and where that left the cursor.
constexpr std::string_view ask_about_width = "\x1b[2;1H\x1b[8m▀\x1b[6n\x1b[0m";

class Loop {
 public:
  Loop(App& app, const Abilities& abilities) : app_(app), abilities_(abilities) {
    console_.set_mode(take_screen, give_screen_back);
    // The answers are used when they come, if they do. Nothing waits for them.
    Console::write(ask_about_keys);
    if (abilities.utf8) Console::write(ask_about_width);
    describe();
    measure();
  }

  int run() {
    app_.advance_to(platform::uptime_ms());
    while (!status_ && !app_.finished()) {
      draw();
      const Console::News news = console_.wait(patience());
      if (news.ended) return *news.ended;
      if (news.resumed) app_.handle(Interruption{});
      app_.advance_to(platform::uptime_ms());
      if (news.resized || news.resumed) measure();
      read(news.input);
    }
    return status_.value_or(0);
  }

 private:
  bool too_small() const { return size_.x < smallest_terminal.x || size_.y < smallest_terminal.y; }

  void measure() {
    const Console::Size size = Console::size();
    size_ = {size.columns > 0 ? std::min(size.columns, largest_grid.x) : 80,
             size.rows > 0 ? std::min(size.rows, largest_grid.y) : 24};
    encoder_.forget();
    if (too_small()) app_.handle(Interruption{});
  }

  void describe() {
    FrontEnd front_end{parser_.reports_releases() ? FrontEnd::Keys::terminal_releases
                                                  : FrontEnd::Keys::terminal_taps};
    if (!abilities_.utf8)
      front_end.unicode = abilities_.other_encoding ? FrontEnd::Unicode::no : FrontEnd::Unicode::unknown;
    app_.attach(front_end);
  }

  void draw() {
    app_.take_cues();  // A terminal has no sound.
    Abilities abilities = abilities_;
    // Whoever asks for another language can read it, whatever the locale says.
    abilities.utf8 = abilities.utf8 || app_.translator().language() != Language::english;
    Grid grid(size_.x, size_.y, abilities);
    if (too_small()) {
      draw_size_needed(grid, app_.translator());
    } else {
      hotspots_ = terminal::draw(grid, app_.view());
    }
    Console::write(encoder_.update(grid));
  }

  std::optional<std::chrono::nanoseconds> patience() const {
    Millis until = std::min(app_.deadline().value_or(Millis::max()), give_up_at_);
    if (app_.animating()) until = std::min(until, platform::uptime_ms() + frame_time);
    if (until == Millis::max()) return std::nullopt;
    return until - platform::uptime();
  }

  void read(const std::string& bytes) {
    if (bytes.empty() && platform::uptime_ms() < give_up_at_) return;
    for (const Report& report : bytes.empty() ? parser_.give_up() : parser_.feed(bytes)) {
      std::visit([this](const auto& what) { this->on(what); }, report);
    }
    const std::optional<Millis> more = parser_.patience();
    give_up_at_ = more ? platform::uptime_ms() + *more : Millis::max();
  }

  void on(const Input& input) {
    if (!too_small()) app_.handle(input);
    if (const std::string copied = app_.take_clipboard(); !copied.empty())
      Console::write(to_clipboard(copied));
  }

  void on(const MouseClick& mouse) {
    const auto topmost = std::views::reverse(hotspots_);
    const auto hit =
        std::ranges::find_if(topmost, [&](const Hotspot& spot) { return spot.rect.holds(mouse.at); });
    if (hit != topmost.end()) on(Input{hit->click});
  }

  void on(Control control) {
    if (control == Control::interrupt) status_ = status_of_ctrl_c;
    if (control == Control::redraw) measure();
    if (control == Control::suspend) {
      app_.handle(Interruption{});
      Console::suspend();
    }
  }

  void on(const KeyboardReport& report) {
    if (report.first) console_.set_mode(report_releases, report_as_before);
    describe();
  }

  void on(const CursorReport& report) {
    const bool graphics = abilities_.utf8 && report.column == 1;
    if (std::exchange(abilities_.graphics, graphics) != graphics) encoder_.forget();
  }

  App& app_;
  Abilities abilities_;
  Console console_;
  InputParser parser_;
  Encoder encoder_;
  Cell size_;
  Hotspots hotspots_;
  Millis give_up_at_ = Millis::max();

  std::optional<int> status_;
};

}  // namespace

int run(App& app) {
  if (!Console::present()) throw Fault("playing in a terminal needs both input and output to be one");
  if (platform::environment("TERM") == "dumb")
    throw Fault("this terminal cannot move its cursor (TERM=dumb)");
  return Loop(app, Abilities::from(platform::environment)).run();
}

}  // namespace minowell::terminal
