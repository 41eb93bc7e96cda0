#include "online/client_match.hpp"

#include <utility>

#include "online/match_record.hpp"
#include "replay/codec.hpp"
#include "replay/playback.hpp"

namespace minowell::online {
namespace {

/// A log in which nothing happens is passed on this often.
constexpr Millis idle_report_interval{250};

LogPart renumbered(LogPart part, const SeatOrder& order) {
  return {order.here(part.seat), part.first, order.here(std::move(part.entries)), part.until};
}

Replay replay_for_own_seat(const Standing& standing) {
  const Replay replay = decode_replay(standing.replay);
  const auto seats = static_cast<int>(replay.seats.size());
  const Seat own = standing.seat.value_or(Seat::first);
  if (!replay.seats.front().config.online || ordinal(own) >= seats ||
      replay.length > longest_match + 2 * longest_round)
    throw InputError("a standing is not that of an online match");
  return SeatOrder{own, seats}.here(replay);
}

}  // namespace

ClientMatch::ClientMatch(const Standing& standing, Millis start, const Seating& seating)
    : id_(standing.id),
      has_seat_(standing.seat.has_value()),
      replay_(std::make_shared<const Replay>(replay_for_own_seat(standing))),
      standing_(play_to_end(*replay_)),
      start_(start) {
  order_ = {standing.seat.value_or(Seat::first), standing_.seat_count()};
  if (standing_.over()) return;
  Recorder record(*replay_);
  skip_to_next_round(record);
  if (record.match().game().now() != Time::zero() && !record.match().at(Seat::first).retired())
    throw InputError("a standing is in the middle of a round");
  round_.emplace(record.match());
  if (has_seat_ && seating.bot) {
    bot_.emplace(*round_, Seat::first, seating.bot(*replay_->set->rules), *seating.bot_worker);
  } else if (has_seat_) {
    set_handling(*round_, Seat::first, seating.handling);
  }
}

void ClientMatch::advance(Millis now, const EventSinks& reports) {
  started_ = now >= start_;
  if (!round_ || !has_seat_ || !started_) return;
  if (bot_) bot_->play_until(now - start_, reports);
  round_->play_until(Seat::first, now - start_, reports);
}

void ClientMatch::apply(const GameInput& input, const EventSinks& reports) {
  if (round_ && has_seat_ && (started_ || input.kind == GameInput::Kind::retire))
    round_->apply(Seat::first, input, reports);
}

void ClientMatch::follow(const Progress& progress, const EventSinks& reports) {
  if (!round_) throw InputError("there is play after the end of the match");
  std::vector<LogPart> parts;
  for (const LogPart& part : progress.parts) {
    if (parts.emplace_back(renumbered(part, order_)).seat == Seat::first && has_seat_)
      throw InputError("the server plays our own seat");
  }
  round_->follow(parts, reports);
  // An attack that has come late lands now.
  if (has_seat_ && started_) round_->play_until(Seat::first, round_->log(Seat::first).until(), reports);
}

Play ClientMatch::report_of(LogPart part) {
  const Playfield& field = round_->match().game().field();
  const bool has_locked = field.stats().pieces != reported_.pieces;
  reported_ = {part.until, part.first + part.entries.size(), field.stats().pieces, field.stats().attack,
               field.piece()};
  return {id_, renumbered(std::move(part), order_.reversed()),
          has_locked ? std::optional(state_hash(field)) : std::nullopt};
}

std::optional<Play> ClientMatch::take_report() {
  if (!round_ || !has_seat_) return std::nullopt;
  const SeatLog& log = round_->log(Seat::first);
  const Playfield& field = round_->match().game().field();
  const bool urgent = field.stats().attack != reported_.attack || !round_->playing(Seat::first);
  const bool eventful = log.size() != reported_.entries || field.piece() != reported_.piece;
  if (!urgent && log.until() < reported_.until + (eventful ? report_interval : idle_report_interval))
    return std::nullopt;
  std::optional<LogPart> news = round_->take_news(Seat::first);
  return news ? std::optional(report_of(std::move(*news))) : std::nullopt;
}

std::optional<Play> ClientMatch::take_backlog(std::size_t entries) {
  if (!round_ || !has_seat_) return std::nullopt;
  round_->take_news(Seat::first);
  return report_of(round_->log(Seat::first).part_after(entries));
}

std::vector<std::size_t> ClientMatch::entries() const {
  std::vector<std::size_t> counts;
  if (!round_) return counts;
  for (const Seat seat : standing_.seats()) counts.push_back(round_->log(order_.here(seat)).size());
  return counts;
}

}  // namespace minowell::online
