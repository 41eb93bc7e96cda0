#include "harness/desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/scrnsaver.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "base/text.hpp"

namespace minowell::test {

std::optional<Screenshot::Area> Screenshot::area_of(Colour colour, int right_edge) const {
  std::optional<Area> area;
  for (int i = 0; i < std::ssize(pixels); ++i) {
    const Cell at{i % width, i / width};
    if (pixels[i] != colour || at.x >= right_edge) continue;
    if (!area) area = {at, at};
    area = {{std::min(area->low.x, at.x), area->low.y}, {std::max(area->high.x, at.x), at.y}};
  }
  return area;
}

bool Screenshot::blank() const {
  return std::ranges::adjacent_find(pixels, std::not_equal_to{}) == pixels.end();
}

struct Desktop::Connection {
  Display* display;

  /// Returns the topmost visible window, or else 0.
  Window window(XWindowAttributes& attributes) const {
    Window ignored = 0;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(display, XDefaultRootWindow(display), &ignored, &ignored, &children, &count);
    Window found = 0;
    while (count > 0 && found == 0) {
      const Window child = children[--count];
      if (XGetWindowAttributes(display, child, &attributes) != 0 && attributes.map_state == IsViewable)
        found = child;
    }
    XFree(children);
    return found;
  }

  /// Returns at most that many rows from the middle of the topmost window.
  Screenshot picture(int most_rows) const {
    XWindowAttributes size{};
    const Window topmost = window(size);
    const int rows = std::min(most_rows, size.height);
    XImage* const image = topmost == 0 ? nullptr
                                       : XGetImage(display, topmost, 0, (size.height - rows) / 2, size.width,
                                                   rows, ~0UL, ZPixmap);
    if (image == nullptr) return {};
    Screenshot shot{size.width, std::vector<Colour>(static_cast<std::size_t>(size.width) * rows)};
    const auto* const pixels = reinterpret_cast<const std::uint32_t*>(image->data);
    std::transform(pixels, pixels + shot.pixels.size(), shot.pixels.begin(), rgb);
    XDestroyImage(image);
    return shot;
  }
};

Desktop::Desktop() {
  Pipe number;
  server_.emplace(Arguments{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"},
                  Environment{}, [&] {
                    silence_output();
                    dup2(number.writer.get(), STDOUT_FILENO);
                  });
  name_ = ":" + std::string(trimmed(read_some(number.reader.get(), std::chrono::seconds{30})));
  Display* const display = name_.size() > 1 ? XOpenDisplay(name_.c_str()) : nullptr;
  if (display == nullptr) throw std::runtime_error("Xvfb did not start");
  connection_ = std::make_unique<Connection>(Connection{display});
  // A window may go between two calls, which is an error that Xlib would exit on.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

Desktop::~Desktop() {
  XCloseDisplay(connection_->display);
}

Screenshot Desktop::screenshot() const {
  return connection_->picture(std::numeric_limits<int>::max());
}

bool Desktop::has_drawn() const {
  return !connection_->picture(1).blank();
}

void Desktop::focus(bool on_window) const {
  XWindowAttributes ignored{};
  XSetInputFocus(connection_->display, on_window ? connection_->window(ignored) : None, RevertToNone,
                 CurrentTime);
  XSync(connection_->display, False);
}

void Desktop::resize(int width, int height) const {
  XWindowAttributes ignored{};
  XMoveResizeWindow(connection_->display, connection_->window(ignored), 0, 0, width, height);
  XSync(connection_->display, False);
}

void Desktop::set_screen_saver(int seconds) const {
  XSetScreenSaver(connection_->display, seconds, 0, PreferBlanking, AllowExposures);
  XSync(connection_->display, False);
}

bool Desktop::screen_saver_is_on() const {
  XScreenSaverInfo saver{};
  XScreenSaverQueryInfo(connection_->display, XDefaultRootWindow(connection_->display), &saver);
  return saver.state == ScreenSaverOn;
}

void Desktop::hold(const std::string& key, bool down) const {
  Display* const display = connection_->display;
  XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(key.c_str())), static_cast<int>(down),
                    0);
  XSync(display, False);
}

void Desktop::tap(const std::string& key) const {
  hold(key, true);
  hold(key, false);
  // SDL takes a release and a press within two milliseconds for the keyboard's own repeat.
  usleep(15'000);
}

void Desktop::click(Cell at) const {
  XWindowAttributes window{};
  connection_->window(window);
  XTestFakeMotionEvent(connection_->display, 0, window.x + at.x, window.y + at.y, 0);
  for (const int down : {True, False}) XTestFakeButtonEvent(connection_->display, Button1, down, 20);
  XSync(connection_->display, False);
}

}  // namespace minowell::test
