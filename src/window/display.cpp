#include "window/display.hpp"

#include <algorithm>
#include <utility>

#include "paint/paint.hpp"
#include "platform/system.hpp"
#include "window/window_system.hpp"

namespace minowell::window {
namespace {

Surface icon() {
  constexpr int side = 21;
  Surface icon(checked(SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_ARGB8888)));
  const Surface tile = surface_of(paint::tile_picture({Skin::Tiles::glossy, palette::logo}, side));
  SDL_SetSurfaceBlendMode(tile.get(), SDL_BLENDMODE_NONE);
  for (const Cell cell : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{2, 1}}) {
    SDL_Rect to{cell.x * side, 11 + cell.y * side, side, side};
    SDL_BlitSurface(tile.get(), nullptr, icon.get(), &to);
  }
  return icon;
}

/// Returns the part of each screen that windows may use, with the main screen first.
std::vector<paint::Rect> usable_screens() {
  std::vector<paint::Rect> screens;
  for (int index = 0; index < std::max(1, SDL_GetNumVideoDisplays()); ++index) {
    SDL_Rect screen{0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(index, &screen);
    screens.push_back({screen.x, screen.y, screen.w, screen.h});
  }
  return screens;
}

SDL_Window* open_window(const Geometry& geometry) {
  Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  if (geometry.maximised) flags |= SDL_WINDOW_MAXIMIZED;
  if (geometry.full_screen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  return checked(
      SDL_CreateWindow("minowell", geometry.x, geometry.y, geometry.width, geometry.height, flags));
}

/// Returns the position at which a new window must be opened to lie where this one does. SDL reports the
/// corner of the contents, but an X11 window manager puts the corner of the frame where it is asked to.
SDL_Point opening_position(SDL_Window* window) {
  SDL_Point position{};
  SDL_Point frame{};
  SDL_GetWindowPosition(window, &position.x, &position.y);
  if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
    SDL_GetWindowBordersSize(window, &frame.y, &frame.x, nullptr, nullptr);
  return {position.x - frame.x, position.y - frame.y};
}

/// Chooses between accelerated and software rendering. Without a graphics card, OpenGL takes five times as
/// long to start as software rendering, and six times the memory, so it is avoided on X11. Wayland has no
/// other way to show a frame.
SDL_Renderer* open_renderer(SDL_Window* window) {
  const bool only_x11_pixels =
      std::string_view(SDL_GetCurrentVideoDriver()) == "x11" && !platform::has_graphics_card();
  if (only_x11_pixels && platform::environment(SDL_HINT_RENDER_DRIVER).empty()) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  } else if (SDL_Renderer* const renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC)) {
    return renderer;
  }
  return checked(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE));
}

}  // namespace

Display::Display(const Geometry& remembered)
    : geometry_(fitted_to(usable_screens(), remembered)),
      window_(open_window(geometry_)),
      renderer_(open_renderer(window_.get())) {}

void Display::set_icon_and_least_size() {
  SDL_SetWindowMinimumSize(window_.get(), smallest_window.width, smallest_window.height);
  SDL_SetWindowIcon(window_.get(), icon().get());
}

bool Display::show(view::View view) {
  const bool painted = scene_.show(std::move(view), pixels_per_point());
  if (painted) SDL_RenderPresent(renderer_.get());
  return painted;
}

double Display::pixels_per_point() const {
  int points = 1;
  int pixels = 1;
  SDL_GetWindowSize(window_.get(), &points, nullptr);
  SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
  return static_cast<double>(pixels) / points;
}

void Display::place_input_method() const {
  const auto [x, y, width, height] = scene_.text_field();
  const SDL_Rect field{static_cast<int>(x), static_cast<int>(y), static_cast<int>(width),
                       static_cast<int>(height)};
  SDL_SetTextInputRect(&field);
}

void Display::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

std::optional<Geometry> Display::changed_geometry() {
  const Uint32 flags = SDL_GetWindowFlags(window_.get());
  if ((flags & SDL_WINDOW_MINIMIZED) != 0) return std::nullopt;
  Geometry now = geometry_;
  now.full_screen = (flags & SDL_WINDOW_FULLSCREEN) != 0;
  if (!now.full_screen) now.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
  if (!now.full_screen && !now.maximised) {
    const SDL_Point position = opening_position(window_.get());
    now.x = position.x;
    now.y = position.y;
    SDL_GetWindowSize(window_.get(), &now.width, &now.height);
  }
  return std::exchange(geometry_, now) != now ? std::optional(now) : std::nullopt;
}

void Display::hold_off_screen_saver(bool hold) {
  if (std::exchange(holds_off_screen_saver_, hold) == hold) return;
  if (hold) {
    SDL_DisableScreenSaver();
  } else {
    allow_screen_saver(window_.get());
  }
}

std::chrono::nanoseconds Display::frame_time() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return std::chrono::nanoseconds{std::chrono::seconds{1}} / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

bool Display::has_vsync() const {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_.get(), &info);
  return (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
}

}  // namespace minowell::window
