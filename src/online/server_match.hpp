#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "online/bot_seat.hpp"
#include "online/host.hpp"
#include "replay/recorder.hpp"

namespace minowell::online {

/// Each round is announced this long before it starts.
inline constexpr Millis countdown{3000};
/// The end of a round stays on the screen for this long before the next countdown.
inline constexpr Millis pause_after_round{1500};
/// A log may be this far ahead of the server's clock, since a client can only estimate that.
inline constexpr Millis longest_lead{1000};

/// A `ServerMatch` runs one match on the server. It plays each log on its own copy of the game, and
/// everything that counts comes from those copies. It also plays the room's bots. Its times are on the
/// server's clock.
class ServerMatch {
 public:
  /// The replay has the seats of a match that has not begun.
  ServerMatch(const Host& host, Replay replay, Millis now);
  ServerMatch(const ServerMatch&) = delete;
  ServerMatch& operator=(const ServerMatch&) = delete;

  /// Returns the match before the present round, as a replay file. That is much smaller than a `Replay`.
  const std::string& record() const { return record_; }
  Millis start() const { return start_; }
  /// Names those who have won, once the match is over.
  const std::string& winners() const { return winners_; }
  /// Returns null once the match is over.
  const Round* round() const { return round_ ? &*round_ : nullptr; }

  /// Plays a part of a person's log. Throws an InputError if it is forged. `heard` says up to what time the
  /// person is known to have each other log, so that they cannot put a landing off.
  void follow(const LogPart& part, const PerSeat<Millis>& heard, Millis now);
  /// Takes a seat out of the match, at the end of its log.
  void retire(Seat seat);
  /// Ends each game that is still running, at the end of its log.
  void stop_everyone();
  /// Returns whether the round is waiting for a log that is further behind than a dropped connection
  /// explains.
  bool is_stalled(Seat seat, Millis now) const;
  void play_bots(Millis now);
  /// Returns what the logs have gained since they were last taken. The bots' gain all the time.
  std::vector<LogPart> take_news(bool with_bots);
  /// If the round is decided, records it, prepares the next if there is one, and returns true. With `last`,
  /// there is none.
  bool close_round(Millis now, bool last);

 private:
  void open_round(Recorder& record, Millis start);
  void stop_a_bot_that_plays_alone();

  const Host& host_;
  std::string record_;
  std::string winners_;
  std::vector<Player> players_;
  Millis start_{};
  std::optional<Round> round_;
  std::list<BotSeat> bots_;
};

}  // namespace minowell::online
