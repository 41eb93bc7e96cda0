#include "online/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "online/terms.hpp"

namespace minowell::online {
namespace {

/// Changes of the roster are sent together, at most this often. Between matches it is also sent now and then
/// for its pings.
constexpr Millis least_roster_interval{100};
constexpr Millis longest_roster_interval{2000};
/// A connection can die without closing, so a member counts as cut off once a ping has waited this long.
constexpr Millis longest_ping{2000};

/// Returns what `check` does, and turns its InputError into a Refusal for that reason.
auto or_refuse(Farewell::Reason reason, auto check) try { return check(); } catch (const InputError& error) {
  throw Refusal(reason, error.what());
}

}  // namespace

void Room::Member::send(const ServerMessage& message) const {
  if (visitor != nullptr) visitor->send(encode(message));
}

Room::Room(const Host& host, std::string code, const Terms& terms) : host_(host), code_(std::move(code)) {
  set_terms(terms);
}

void Room::log(const std::string& event) const {
  host_.log(fmt::format("room {}: {}", code_, event));
}

void Room::set_terms(const Terms& terms) {
  set_ = or_refuse(Farewell::Reason::wrong_terms, [&] { return rule_set_for(terms, host_.rule_sets); });
  terms_ = terms;
  terms_.rules = set_->name;
  // Nobody has agreed to the new terms.
  for (Member& member : members_) member.ready = member.is_bot();
  roster_changed_ = true;
}

int Room::bots() const {
  return static_cast<int>(std::ranges::count_if(members_, &Member::is_bot));
}

int Room::players() const {
  return static_cast<int>(std::ranges::count(members_, false, &Member::watching));
}

bool Room::has_room_for(bool spectator) const {
  return spectator ? std::ssize(members_) - players() < most_spectators : players() < max_seats;
}

std::string Room::unique_name(const std::string& wanted, MemberId member) const {
  const std::string checked = or_refuse(Farewell::Reason::wrong_name, [&] { return checked_name(wanted); });
  std::string name = checked;
  const auto has_it = [&](const Member& other) {
    return other.id != member && !other.is_bot() && other.name == name;
  };
  for (int number = 2; std::ranges::any_of(members_, has_it); ++number)
    name = fmt::format("{} {}", checked, number);
  return name;
}

Room::Member& Room::member_of(const Visitor& visitor) {
  return *std::ranges::find(members_, &visitor, &Member::visitor);
}

Room::Member& Room::add_member(const Hello& hello) {
  const std::string name = unique_name(hello.name, 0);
  if (!has_room_for(hello.watching)) throw Refusal(Farewell::Reason::room_full);
  if (deserted()) owner_ = last_member_ + 1;
  log(fmt::format("{} {}", in_quotes(name), hello.watching ? "watches" : "joins"));
  return members_.emplace_back(
      Member{{.id = ++last_member_, .name = name, .watching = hello.watching}, host_.random()});
}

void Room::add_bot(int level) {
  std::string letter = "A";
  const auto has_it = [&](const Member& other) { return other.is_bot() && other.name == letter; };
  while (std::ranges::any_of(members_, has_it)) ++letter.front();
  members_.push_back({{.id = ++last_member_, .name = letter, .bot_level = level, .ready = true}});
  log(fmt::format("{} of level {} is added", members_.back().name_in_log(), level));
}

Room::Member& Room::resumed_member(const Hello::Resumption& resumption) {
  const auto member = std::ranges::find_if(
      members_, [&](const Member& one) { return !one.is_bot() && one.token == resumption.token; });
  if (member == members_.end()) throw Refusal(Farewell::Reason::silent);
  if (Visitor* const earlier = std::exchange(member->visitor, nullptr))
    earlier->dismiss({.reason = Farewell::Reason::resumed_elsewhere});
  log(in_quotes(member->name) + " is back");
  return *member;
}

void Room::admit(Visitor& visitor, const Hello& hello, Millis now) {
  Member& member = hello.resumption ? resumed_member(*hello.resumption) : add_member(hello);
  // The others first get all that is new, so that everyone goes on from the same place.
  if (in_match()) relay(true);
  member.visitor = &visitor;
  member.connected = roster_changed_ = true;
  // Coming back is no answer to a ping, or a player could put landings off for ever.
  if (!hello.resumption) member.answered_at = now;
  const std::size_t entries = in_match() && member.seat ? match_->round()->log(*member.seat).size() : 0;
  member.send(Welcome{member.id, member.token, now, entries});
  catch_up(member, hello.resumption.value_or(Hello::Resumption{}));
  ping(member, now);
}

Standing Room::standing_for(const Member& member) const {
  return {standing_, match_->record(), match_->start(), member.seat};
}

void Room::catch_up(const Member& member, const Hello::Resumption& known) {
  const bool same_round = known.standing == standing_;
  if (!same_round && (in_match() || member.seat)) member.send(standing_for(member));
  if (!in_match()) return;
  const Round& round = *match_->round();
  Progress progress;
  for (const Seat seat : round.match().seats()) {
    const bool has_some = same_round && ordinal(seat) < std::ssize(known.entries);
    if (seat != member.seat)
      progress.parts.push_back(round.log(seat).part_after(has_some ? known.entries[ordinal(seat)] : 0));
  }
  member.send(progress);
}

void Room::lose(const Visitor& visitor) {
  Member& member = member_of(visitor);
  member.visitor = nullptr;
  member.connected = false;
  roster_changed_ = true;
  log(in_quotes(member.name) + " has lost the connection");
}

void Room::expel(const Visitor& visitor, Millis now) {
  remove(member_of(visitor), std::nullopt);
  settle(now);
}

void Room::remove(Member& member, std::optional<Farewell::Reason> reason) {
  log(fmt::format("{} {}", member.name_in_log(),
                  reason ? "is out: " + std::string(reason_names[*reason]) : "is out"));
  if (in_match() && member.seat) match_->retire(*member.seat);
  Visitor* const visitor = member.visitor;
  const MemberId id = member.id;
  members_.remove_if([id](const Member& one) { return one.id == id; });
  if (id == owner_ && !members_.empty()) {
    owner_ = std::ranges::min_element(members_, {}, [](const Member& one) {
               return std::pair(one.is_bot(), one.watching);
             })->id;
  }
  roster_changed_ = true;
  if (visitor != nullptr && reason) visitor->dismiss({.reason = *reason});
}

void Room::receive(const Visitor& visitor, const ClientMessage& message, Millis now) {
  Member& member = member_of(visitor);
  if (const auto* const pong = std::get_if<Pong>(&message)) {
    on_pong(member, *pong, now);
  } else if (const auto* const play = std::get_if<Play>(&message)) {
    on_play(member, *play, now);
  } else if (const auto* const wish = std::get_if<Wish>(&message)) {
    on_wish(member, *wish, now);
  } else if (const auto* const terms = std::get_if<Terms>(&message)) {
    if (member.id == owner_ && !in_match()) set_terms(*terms);
  } else if (const auto* const wanted = std::get_if<NewName>(&message)) {
    const std::string before = std::exchange(member.name, unique_name(wanted->name, member.id));
    log(fmt::format("{} is now {}", in_quotes(before), in_quotes(member.name)));
    roster_changed_ = true;
  } else {
    throw InputError("a connection has only one hello");
  }
  settle(now);
}

void Room::ping(Member& member, Millis now) {
  member.question = {now, told_};
  member.next_ping = now + ping_interval;
  member.send(Ping{now, member.ping});
}

void Room::on_pong(Member& member, const Pong& pong, Millis now) {
  if (!member.question || member.question->asked_at != pong.ping_time)
    throw InputError("a pong answers no ping");
  member.heard = std::exchange(member.question, std::nullopt)->told;
  const Millis before = std::exchange(member.ping, std::min<Millis>(now - pong.ping_time, longest_silence));
  if (before == Millis::zero() && member.ping > before) roster_changed_ = true;
  if (!std::exchange(member.connected, true)) roster_changed_ = true;
  member.answered_at = now;
}

void Room::on_play(Member& member, const Play& play, Millis now) {
  // A player plays on until they hear that the round is over.
  if (play.standing < standing_) return;
  if (play.standing > standing_ || !in_match() || play.part.seat != member.seat)
    throw InputError("that seat is not theirs");
  match_->follow(play.part, member.heard, now);
  if (!play.check || member.told_of_mismatch) return;
  if (*play.check == state_hash(match_->round()->match().game(play.part.seat).field())) return;
  member.told_of_mismatch = true;
  member.send(Mismatch{});
  log(in_quotes(member.name) + " has a board that differs from the server's");
}

// A wish that cannot be granted is ignored, since an honest one may have crossed a change in the room.
void Room::on_wish(Member& member, const Wish& wish, Millis now) {
  using Kind = Wish::Kind;
  if (wish.kind >= Kind::start && member.id != owner_) return;
  roster_changed_ = true;
  if (wish.kind == Kind::leave) {
    remove(member, Farewell::Reason::left);
  } else if (wish.kind == Kind::remove) {
    const auto other = std::ranges::find(members_, wish.value, &Member::id);
    if (other != members_.end() && other->id != member.id) remove(*other, Farewell::Reason::removed);
  } else if (wish.kind == Kind::add_bot) {
    if (has_room_for(false))
      add_bot(static_cast<int>(std::clamp<std::uint32_t>(wish.value, 1, bot::highest_level)));
  } else if (wish.kind == Kind::end_race) {
    if (in_match() && !terms_.mode.versus()) match_->stop_everyone();
  } else if (!in_match() || !member.seat) {
    if (const bool watch = wish.kind == Kind::watch; watch || wish.kind == Kind::play) {
      if (has_room_for(watch)) member.watching = watch;
      member.ready = false;
      return;
    }
    member.ready = wish.kind != Kind::not_ready && !member.watching;
    if (wish.kind == Kind::start) start_match(now);
  }
}

void Room::start_match(Millis now) {
  const auto plays = [](const Member& member) { return member.ready && member.connected; };
  const auto count = std::ranges::count_if(members_, plays);
  if (in_match() || winding_down_ || count < 2 || count == bots()) return;
  Replay replay{set_, {}};
  const GameConfig config{.rules = set_->rules, .mode = terms_.mode, .seed = host_.random(), .online = true};
  for (Member& member : members_) {
    member.seat = plays(member) ? std::optional(static_cast<Seat>(replay.seats.size())) : std::nullopt;
    if (!member.seat) continue;
    const Player::Kind kind = member.is_bot() ? Player::Kind::built_in_bot : Player::Kind::person;
    // A bot that is the only opponent is known by its level, as it is in the records of other games.
    replay.seats.push_back(
        {config, {kind, member.bot_level, member.is_bot() && count == 2 ? "" : member.name}});
    member.ready = member.is_bot();
  }
  match_.emplace(host_, std::move(replay), now);
  log(fmt::format("a match of {} begins under {}, in {}", count, terms_.rules, mode_names[terms_.mode.kind]));
  announce_standing();
}

void Room::announce_standing() {
  ++standing_;
  told_ = {};
  roster_changed_ = true;
  for (Member& member : members_) {
    member.heard = {};
    if (member.question) member.question->told = {};
    member.told_of_mismatch = false;
    member.send(standing_for(member));
  }
}

void Room::relay(bool with_bots) {
  for (LogPart& part : match_->take_news(with_bots)) {
    const Seat seat = part.seat;
    told_[seat] = part.until;
    const std::string message = encode(Progress{{std::move(part)}});
    for (const Member& member : members_) {
      if (member.visitor != nullptr && member.seat != seat) member.visitor->send(message);
    }
  }
}

void Room::settle(Millis now) {
  if (in_match()) {
    const bool with_bots = now >= bots_relayed_at_ + report_interval;
    if (with_bots) bots_relayed_at_ = now;
    relay(with_bots);
    const bool has_person =
        std::ranges::any_of(members_, [](const Member& one) { return one.seat && !one.is_bot(); });
    if (!match_->close_round(now, winding_down_ || !has_person)) return;
    log(in_match() ? "a round ends" : "the match ends, and is won by " + match_->winners());
    announce_standing();
    return;
  }
  const auto ready =
      std::ranges::count_if(members_, [](const Member& one) { return one.ready && one.connected; });
  if (ready >= (terms_.players > 0 ? terms_.players : players())) start_match(now);
}

void Room::advance(Millis now) {
  for (auto next = members_.begin(); next != members_.end();) {
    Member& member = *next++;
    if (member.is_bot()) continue;
    if (now > member.answered_at + longest_silence ||
        (member.seat && match_->is_stalled(*member.seat, now))) {
      remove(member, Farewell::Reason::silent);
    } else if (member.connected && !member.question && now >= member.next_ping) {
      ping(member, now);
    } else if (member.connected && member.question && now > member.question->asked_at + longest_ping) {
      member.connected = false;
      roster_changed_ = true;
    }
  }
  if (in_match()) match_->play_bots(now);
  settle(now);
  while (winding_down_ && !in_match() && !members_.empty())
    remove(members_.front(), Farewell::Reason::shutting_down);

  const Millis since_roster = now - roster_sent_at_;
  if (roster_changed_ ? since_roster < least_roster_interval
                      : in_match() || since_roster < longest_roster_interval)
    return;
  roster_changed_ = false;
  roster_sent_at_ = now;
  const Roster roster{terms_, owner_, {members_.begin(), members_.end()}, winding_down_};
  for (const Member& member : members_) member.send(roster);
}

}  // namespace minowell::online
