#pragma once

#include <memory>
#include <optional>

#include "online/bot_seat.hpp"
#include "online/messages.hpp"
#include "replay/seat_order.hpp"

namespace minowell::online {

/// A `Seating` says who plays a client's seat: a person with that handling, or else a bot.
struct Seating {
  Handling handling{};
  std::function<bot::Bot(const Rules&)> bot{};
  Worker* bot_worker = nullptr;
};

/// A `ClientMatch` is a client's copy of the match from one standing to the next. The player has its first
/// seat, whatever the server calls that. Its times are on this machine's clock.
class ClientMatch {
 public:
  /// Throws an InputError if the standing is not that of an online match, or does not play as recorded.
  ClientMatch(const Standing& standing, Millis start, const Seating& seating);
  ClientMatch(const ClientMatch&) = delete;
  ClientMatch& operator=(const ClientMatch&) = delete;

  StandingId id() const { return id_; }
  /// Returns the match up to the standing.
  const std::shared_ptr<const Replay>& replay() const { return replay_; }
  /// Returns where that replay ends.
  const Match& standing() const { return standing_; }
  /// Returns the round that follows, or null if the match is over.
  const Round* round() const { return round_ ? &*round_ : nullptr; }
  Millis start() const { return start_; }
  bool has_seat() const { return has_seat_; }
  Seat seat_on_server() const { return order_.own; }

  /// Plays the player's own seat up to now. It never waits for the network.
  void advance(Millis now, const EventSinks& reports);
  /// Applies an input of the player at once. Before the round starts, they can only retire.
  void apply(const GameInput& input, const EventSinks& reports);
  /// Throws an InputError if the logs cannot be true.
  void follow(const Progress& progress, const EventSinks& reports);

  /// Returns the player's news, if it is time to send them.
  std::optional<Play> take_report();
  /// Returns all of the player's log that the server lacks, if it has that many entries.
  std::optional<Play> take_backlog(std::size_t entries);
  /// Returns how many entries there are of each log, in the server's order.
  std::vector<std::size_t> entries() const;

 private:
  Play report_of(LogPart part);

  StandingId id_;
  bool has_seat_;
  SeatOrder order_;
  std::shared_ptr<const Replay> replay_;
  Match standing_;
  std::optional<Round> round_;
  std::optional<BotSeat> bot_;
  Millis start_;
  bool started_ = false;

  /// `Reported` is the player's seat as of the last report.
  struct Reported {
    Millis until{};
    std::size_t entries = 0;
    int pieces = 0;
    int attack = 0;
    std::optional<Piece> piece{};
  };
  Reported reported_;
};

}  // namespace minowell::online
