#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/crossings.hpp"
#include "engine/seat_game.hpp"

// This header defines the referee of a match, who routes attacks, counts rounds and gives places.

namespace minowell {

using EventSinks = PerSeat<EventSink>;

/// A `Ruling` is an input that the referee has for a seat: garbage that lands, a round won, or a new round.
struct Ruling {
  Seat seat = Seat::first;
  GameInput input;
};

/// A `Match` runs one to eight seats on one clock. With one seat it is a solo game. With more, they send each
/// other garbage, and play rounds until one of them has won as many as the mode's goal. Several seats in a
/// mode for one player are a race, in which each plays its game to the end.
///
/// The referee never reaches into a game. It only says which ruling is due, and the caller applies that like
/// any other input, so it gets into the seat's log. A live game asks for the `next_ruling`. A replay has its
/// rulings already, and asks whether the referee `accepts` each. Nothing here depends on the order in which
/// different seats acted within one instant, so the logs need not record that.
///
/// In an online match, no seat can wait to hear from the others. Each therefore logs its own target, and the
/// landings of the attacks on it, and may be played ahead of the rest with `advance_seat`.
class Match {
 public:
  explicit Match(std::span<const GameConfig> configs);

  /// Advances to `time`, but stops early if the match ends or a ruling becomes due.
  void advance_to(Time time, const EventSinks& reports = {});
  /// Advances one seat of an online match, within its round. No ruling stops it.
  void advance_seat(Seat seat, Time time, const EventSinks& reports = {});
  void apply(Seat seat, const GameInput& input, const EventSinks& reports = {});
  Time deadline() const;
  std::optional<Ruling> next_ruling() const;
  /// Returns whether the input is a player's own, or else a ruling that is due for that seat.
  bool accepts(Seat seat, const GameInput& input) const;
  /// Returns the input with which the oldest attack from one seat to another would land.
  std::optional<GameInput> landing(Seat from, Seat to) const;
  /// Returns the earliest time at which that attack may land, or `never` if there is none.
  Time landing_due(Seat from, Seat to) const;

  Time now() const { return now_; }
  bool over() const;
  /// Returns how the match ended for that seat, if it is over.
  std::optional<Ending> ending(Seat seat = Seat::first) const;
  /// Returns whether a round is under way. After each there is a short pause.
  bool in_play() const { return playing() > 0 && !over(); }
  int round() const { return at(Seat::first).round(); }

  int seat_count() const { return static_cast<int>(sides_.size()); }
  auto seats() const { return first_values<Seat>(sides_.size()); }
  bool versus() const { return sides_.size() > 1 && config().mode.versus(); }
  bool race() const { return sides_.size() > 1 && !versus(); }
  bool online() const { return config().online; }
  const SeatGame& at(Seat seat) const { return side(seat).play; }
  const Game& game(Seat seat = Seat::first) const { return at(seat).game(); }
  /// Returns how many pieces have locked, on all boards and in all rounds.
  int pieces() const;

  /// Returns the seat that this one's attacks go to. That is the one that its player has chosen, while that
  /// one is in the round, and otherwise the next seat that is. Online, the choice stands even if that seat is
  /// out.
  Seat target_of(Seat seat) const;
  /// Returns the first seat round the table, after `previous`, that this one could attack.
  Seat target_after(Seat seat, Seat previous) const;
  /// Places count from 1, and are shared in a tie. In a round they go by how long each seat has lasted.
  int place_in_round(Seat seat) const;
  /// In the match they go by rounds won, and then by the place in the last round. Whoever retired comes last.
  /// In a race they go by what the mode ranks.
  int place(Seat seat) const;
  /// Returns how many lines the seat has sent in this round to a seat that was already out. The tests
  /// need it to account for every line.
  std::int64_t lines_wasted(Seat seat) const { return side(seat).wasted; }

  bool operator==(const Match&) const = default;

 private:
  /// An attack has been sent, and has yet to land.
  struct Attack {
    Seat to = Seat::first;
    int lines = 0;
    Time due{};
    /// This many of the victim's attacks had landed on the sender.
    int seen = 0;

    bool operator==(const Attack&) const = default;
  };

  /// A `Side` is a seat's game, with what the referee notes about it.
  struct Side {
    SeatGame play;
    /// Seats with the same seed get the same holes in their garbage, just as they get the same pieces.
    Random holes;
    std::optional<Seat> chosen_target{};
    std::vector<Attack> attacks{};
    std::int64_t wasted = 0;
    PerSeat<Crossings> crossings{};

    bool operator==(const Side&) const = default;
  };

  const Side& side(Seat seat) const { return sides_.at(ordinal(seat)); }
  Side& side(Seat seat) { return sides_.at(ordinal(seat)); }
  const GameConfig& config() const { return game().field().config(); }
  int playing() const;
  bool may_attack(Seat seat, Seat other) const;
  Time next_round_at() const;
  const Attack* oldest_attack(Seat from, Seat to) const;

  /// Lets a seat play, and notes the attacks that it makes.
  template <class Play>
  void watch(Seat seat, EventSink report, Play play);
  void write_off_attacks_on_seats_that_are_out();

  std::vector<Side> sides_;
  Time now_{};
};

}  // namespace minowell
