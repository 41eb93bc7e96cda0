#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "online/server_match.hpp"

namespace minowell::online {

/// A `Room` holds its members and their match. It shares nothing with any other. A member keeps their place
/// for a while after their connection drops, and can come back on a new one.
class Room {
 public:
  /// A `Visitor` is a member's connection, which the room may end.
  class Visitor {
   public:
    virtual ~Visitor() = default;

    virtual void send(const std::string& message) = 0;
    /// The room has forgotten the visitor by the time that it calls this.
    virtual void dismiss(const Farewell& farewell) = 0;
  };

  /// Throws a Refusal if no match can be played on those terms.
  Room(const Host& host, std::string code, const Terms& terms);

  /// Seats a visitor, or gives them back their place. Throws a Refusal if it cannot.
  void admit(Visitor& visitor, const Hello& hello, Millis now);
  /// Handles a message of an admitted visitor. Throws an InputError for one that no honest client sends.
  void receive(const Visitor& visitor, const ClientMessage& message, Millis now);
  /// Notes that a visitor's connection has dropped.
  void lose(const Visitor& visitor);
  /// Takes a visitor's member out of the room, and out of the match.
  void expel(const Visitor& visitor, Millis now);
  /// Pings, plays the bots, and gives up on those who are silent. Call it every few milliseconds.
  void advance(Millis now);
  /// Starts no more rounds, and sends everyone away when the last has ended.
  void wind_down() { winding_down_ = roster_changed_ = true; }

  bool in_match() const { return match_ && match_->round() != nullptr; }
  int bots() const;
  /// Returns whether the last person has gone.
  bool deserted() const { return std::cmp_equal(bots(), members_.size()); }

 private:
  /// A `Question` is a ping that has not been answered yet.
  struct Question {
    Millis asked_at{};
    /// Each log had been passed on up to this time.
    PerSeat<Millis> told{};
  };

  struct Member : Roster::Member {
    std::uint64_t token = 0;
    Visitor* visitor = nullptr;
    /// This is their seat in the match of the latest standing.
    std::optional<Seat> seat{};
    std::optional<Question> question{};
    Millis answered_at{};
    Millis next_ping{};
    /// They have admitted to having each log up to this time.
    PerSeat<Millis> heard{};
    bool told_of_mismatch = false;

    bool is_bot() const { return bot_level > 0; }
    std::string name_in_log() const { return is_bot() ? "bot " + name : in_quotes(name); }
    void send(const ServerMessage& message) const;
  };

  Member& member_of(const Visitor& visitor);
  Member& add_member(const Hello& hello);
  void add_bot(int level);
  Member& resumed_member(const Hello::Resumption& resumption);
  int players() const;
  bool has_room_for(bool spectator) const;
  /// Returns the name, with a number after it if another member has it. Throws a Refusal if it is wrong.
  std::string unique_name(const std::string& wanted, MemberId member) const;
  void log(const std::string& event) const;
  void set_terms(const Terms& terms);
  void remove(Member& member, std::optional<Farewell::Reason> reason);

  void on_pong(Member& member, const Pong& pong, Millis now);
  void on_play(Member& member, const Play& play, Millis now);
  void on_wish(Member& member, const Wish& wish, Millis now);

  void ping(Member& member, Millis now);
  Standing standing_for(const Member& member) const;
  /// Sends a visitor all of the match that they lack.
  void catch_up(const Member& member, const Hello::Resumption& known);
  void start_match(Millis now);
  void announce_standing();
  void relay(bool with_bots);
  /// Passes on what has happened, and closes a round or starts a match if it is time.
  void settle(Millis now);

  const Host& host_;
  std::string code_;
  Terms terms_;
  std::shared_ptr<const RuleSet> set_;
  std::list<Member> members_;
  MemberId last_member_ = 0;
  /// Whoever makes the room owns it. It then passes to the first person who plays, or else who watches.
  MemberId owner_ = 0;
  /// A finished match stays until the next, for a player who has yet to get the result.
  std::optional<ServerMatch> match_;
  StandingId standing_ = 0;
  /// Each log of this round has been passed on up to this time.
  PerSeat<Millis> told_{};
  Millis bots_relayed_at_{};
  bool roster_changed_ = false;
  Millis roster_sent_at_{};
  bool winding_down_ = false;
};

}  // namespace minowell::online
