#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "fumen/fumen.hpp"
#include "replay/playback.hpp"
#include "session/autosave.hpp"
#include "session/game_request.hpp"
#include "session/room_visit.hpp"

// Screens never construct each other. A screen names where the player wants to go as a plain value, and the
// application makes the screen for that destination once the current one has finished with its input.
namespace minowell {

/// A `PracticeRequest` asks to practise from a setup, which may be an empty board.
struct PracticeRequest {
  std::shared_ptr<const RuleSet> set;
  std::optional<int> level{};
  std::optional<std::uint64_t> seed{};
  Setup setup{};
  /// If the position came from a fumen, these are all its pages, and the one to show.
  std::vector<fumen::Page> pages{};
  std::size_t page = 0;
  /// If this is not empty, it is a valid `Pattern`, from which the queue is drawn in place of the setup's.
  std::string pattern{};
  /// The practice begins with the Inside view open.
  bool inside = false;

  /// Takes the position from that page of a fumen code, counted from 1. Throws an InputError.
  void start_from_fumen(std::string_view code, std::size_t page_number) {
    fumen::check_width(set->rules->board.width);
    pages = fumen::read(code);
    page = fumen::index_of_page(pages, page_number);
    setup = Setup::of_page(pages, page);
    setup.check(*set->rules);
  }
};

namespace to {

struct Home {};
struct Continue {};
struct Records {};
struct Settings {};

struct Setups {
  std::shared_ptr<const RuleSet> set;
};

struct Drill {
  std::shared_ptr<const RuleSet> set;
};

struct Openers {
  std::shared_ptr<const RuleSet> set;
  /// If this is not empty, the player is asked to name it as a new opener.
  std::string fumen_code{};
};

struct ClearDrill {
  std::shared_ptr<const RuleSet> set;
};

struct Puzzles {};

struct Editor {
  std::shared_ptr<const RuleSet> set;
  SavedSetup saved;
};

/// `PracticeFrom` starts practice in the middle of another game, and goes on with that game's sequence of
/// pieces.
struct PracticeFrom {
  std::shared_ptr<const RuleSet> set;
  Game game;
};

struct Review {
  /// A null replay stands for the latest game in the records.
  std::shared_ptr<const Replay> replay{};
  /// The player only watched the game, so none of its blunders are theirs.
  bool watched = false;
};

struct Result {
  GameRequest request;
  FinishedGame game;
};

/// These three are the screens of a room that the player is in.
struct Lobby {
  std::shared_ptr<RoomVisit> visit;
};
struct OnlineGame {
  std::shared_ptr<RoomVisit> visit;
};
struct OnlineResult {
  std::shared_ptr<RoomVisit> visit;
};

}  // namespace to

/// A `RoomRequest` enters a room, a `GameRequest` starts a new game, an `OpenGame` continues a saved one, and
/// a `Playback` shows a replay.
using Destination = std::variant<to::Home, to::Continue, to::Records, to::Settings, to::Setups, to::Drill,
                                 to::Openers, to::ClearDrill, to::Puzzles, to::Editor, to::PracticeFrom,
                                 to::Review, to::Result, to::Lobby, to::OnlineGame, to::OnlineResult,
                                 RoomRequest, GameRequest, OpenGame, PracticeRequest, Playback>;

/// The navigator holds the change of screen that has been asked for, until the application carries it out.
class Navigator {
 public:
  struct Change {
    enum class Close : std::uint8_t { nothing, this_screen, all_screens };

    Close close = Close::nothing;
    std::optional<Destination> open{};
  };

  /// Closes every screen, and opens the destination.
  void go(Destination next) { change_ = {Change::Close::all_screens, std::move(next)}; }
  /// Opens the destination over this screen, which returns when the player goes `back`.
  void open(Destination next) { change_ = {Change::Close::nothing, std::move(next)}; }
  /// Opens the destination in place of this screen alone.
  void replace(Destination next) { change_ = {Change::Close::this_screen, std::move(next)}; }
  void back() { change_ = {Change::Close::this_screen}; }
  void quit() { quitting_ = true; }

  bool has_change() const { return change_.close != Change::Close::nothing || change_.open; }
  Change take_change() { return std::exchange(change_, {}); }
  bool quitting() const { return quitting_; }

 private:
  Change change_;
  bool quitting_ = false;
};

}  // namespace minowell
