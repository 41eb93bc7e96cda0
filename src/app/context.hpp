#pragma once

#include <memory>
#include <optional>

#include "app/navigator.hpp"
#include "base/language.hpp"
#include "session/services.hpp"
#include "ui/input_state.hpp"
#include "ui/key_guide.hpp"
#include "ui/output.hpp"
#include "ui/screen.hpp"

// Every screen is given a `Context`, and is created by one of the `make_screen` functions below.
namespace minowell {

/// These choices outlive the screen on which they were made, but are not saved.
struct Remembered {
  /// These games have been started, the latest last. The menus keep their options, and come back to the last.
  std::vector<GameRequest> requests{};
  bool practice_gravity = false;
  /// This is the key of the last opener that was trained.
  std::string opener{};
  int clear_drill_pieces = 3;

  /// Adds a game, in place of any that was started from the same card.
  void add(const GameRequest& request) {
    std::erase_if(requests, [&](const GameRequest& old) {
      return old.set == request.set && old.mode.kind == request.mode.kind &&
             old.opponent == request.opponent && old.opponents == request.opponents;
    });
    requests.push_back(request);
  }
  const GameRequest* last_request() const { return requests.empty() ? nullptr : &requests.back(); }
};

/// The context is what all screens share. Only screens take the whole of it; the layers below take the one
/// part that they need.
struct Context {
  Services services;
  InputState input{};
  Output output{};
  Navigator navigator{};
  Remembered remembered{};
  Translator tr{};

  const Settings& settings() const { return services.settings(); }
  KeyGuide key_guide() const { return {tr, input}; }

  /// Applies the settings at once, and has them saved.
  void change_settings(const Settings& wanted);
  /// Tells the player of a file that was saved for them, and hands it over if they cannot reach it.
  void announce_export(const std::filesystem::path& file);
  /// Copies a link to the game, with that text after its "#".
  void copy_link(const std::string& text);
  /// Sets `tr` from the command line, the settings, the system and what the front end can show.
  void choose_language();
};

// Each destination has a screen, whose class is private to a file such as home_screen.cpp. To add a screen,
// add its destination in navigator.hpp, declare a `make_screen` for it here, and define that in the new file.
std::unique_ptr<Screen> make_screen(Context& context, const to::Home& home);
std::unique_ptr<Screen> make_screen(Context& context, const to::Continue& list);
std::unique_ptr<Screen> make_screen(Context& context, const to::Records& records);
std::unique_ptr<Screen> make_screen(Context& context, const to::Settings& settings);
std::unique_ptr<Screen> make_screen(Context& context, const to::Setups& setups);
std::unique_ptr<Screen> make_screen(Context& context, const to::Drill& drill);
std::unique_ptr<Screen> make_screen(Context& context, const to::Openers& openers);
std::unique_ptr<Screen> make_screen(Context& context, const to::ClearDrill& drill);
std::unique_ptr<Screen> make_screen(Context& context, const to::Puzzles& puzzles);
std::unique_ptr<Screen> make_screen(Context& context, const to::Editor& editor);
std::unique_ptr<Screen> make_screen(Context& context, const PracticeRequest& request);
std::unique_ptr<Screen> make_screen(Context& context, const to::PracticeFrom& from);
std::unique_ptr<Screen> make_screen(Context& context, const to::Review& review);
std::unique_ptr<Screen> make_screen(Context& context, const to::Result& result);
std::unique_ptr<Screen> make_screen(Context& context, RoomRequest request);
std::unique_ptr<Screen> make_screen(Context& context, const to::Lobby& lobby);
std::unique_ptr<Screen> make_screen(Context& context, const to::OnlineGame& game);
std::unique_ptr<Screen> make_screen(Context& context, const to::OnlineResult& result);
std::unique_ptr<Screen> make_screen(Context& context, const GameRequest& request);
std::unique_ptr<Screen> make_screen(Context& context, OpenGame game);
std::unique_ptr<Screen> make_screen(Context& context, Playback playback);

}  // namespace minowell
