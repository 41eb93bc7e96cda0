#include "online/server_match.hpp"

#include <algorithm>
#include <utility>

#include "bot/strength.hpp"
#include "online/match_record.hpp"
#include "replay/codec.hpp"

namespace minowell::online {

namespace {

std::string names_of_winners(const Match& match, const std::vector<Player>& players) {
  std::string names;
  for (const Seat seat : match.seats()) {
    const Player& player = players.at(ordinal(seat));
    if (match.place(seat) == 1)
      names.append(names.empty() ? "" : " and ")
          .append(player.is_person() ? in_quotes(player.name) : "a bot");
  }
  return names;
}

}  // namespace

ServerMatch::ServerMatch(const Host& host, Replay replay, Millis now) : host_(host) {
  for (const RecordedSeat& seat : replay.seats) players_.push_back(seat.player);
  Recorder record(std::move(replay));
  open_round(record, now + countdown);
}

void ServerMatch::open_round(Recorder& record, Millis start) {
  record.stamp(host_.date());
  record_ = encode_replay(record.replay());
  start_ = start;
  bots_.clear();
  round_.reset();
  if (record.match().over()) {
    winners_ = names_of_winners(record.match(), players_);
    return;
  }
  skip_to_next_round(record);
  round_.emplace(record.match());
  const auto bots = static_cast<int>(players_.size() - std::ranges::count_if(players_, &Player::is_person));
  for (const Seat seat : record.match().seats()) {
    const Player& player = players_.at(ordinal(seat));
    if (player.is_person()) continue;
    const Rules& rules = record.match().game(seat).rules();
    bots_.emplace_back(*round_, seat,
                       bot::opponent(rules, player, host_.random(), bot::default_thinking_time, bots),
                       host_.bot_worker);
  }
}

void ServerMatch::follow(const LogPart& part, const PerSeat<Millis>& heard, Millis now) {
  if (part.until > Millis::zero() && start_ + part.until > now + longest_lead)
    throw InputError("a log runs ahead of the server's clock");
  round_->follow({&part, 1});
  for (const Seat from : round_->match().seats()) {
    const std::optional<Millis> due = round_->landing_due(from, part.seat);
    if (due && *due - attack_travel < heard[from] && *due < part.until)
      throw InputError("a landing is overdue");
  }
}

void ServerMatch::retire(Seat seat) {
  if (round_ && !round_->match().at(seat).retired()) round_->apply(seat, {GameInput::Kind::retire});
}

void ServerMatch::stop_everyone() {
  for (const Seat seat : round_->match().seats()) {
    if (round_->playing(seat)) round_->apply(seat, {GameInput::Kind::concede});
  }
}

bool ServerMatch::is_stalled(Seat seat, Millis now) const {
  return round_ && round_->playing(seat) && now > start_ + round_->log(seat).until() + longest_silence;
}

void ServerMatch::play_bots(Millis now) {
  if (bots_.empty() || now < start_) return;
  for (BotSeat& bot : bots_) bot.play_until(now - start_);
  stop_a_bot_that_plays_alone();
}

// Nobody wants to wait for bots. They go out one at a time, the highest stack first, and in a race all at
// once.
void ServerMatch::stop_a_bot_that_plays_alone() {
  const Match& match = round_->match();
  std::vector<Seat> playing;
  for (const Seat seat : match.seats()) {
    if (!round_->playing(seat)) continue;
    if (players_.at(ordinal(seat)).is_person()) return;
    playing.push_back(seat);
  }
  if (!match.versus()) {
    stop_everyone();
  } else if (playing.size() > 1) {
    const auto height = [&](Seat seat) { return match.game(seat).field().height_with_garbage(); };
    round_->apply(std::ranges::max(playing, {}, height), {GameInput::Kind::concede});
  }
}

std::vector<LogPart> ServerMatch::take_news(bool with_bots) {
  std::vector<LogPart> news;
  for (const Seat seat : round_->match().seats()) {
    if (!with_bots && !players_.at(ordinal(seat)).is_person()) continue;
    if (std::optional<LogPart> part = round_->take_news(seat)) news.push_back(std::move(*part));
  }
  return news;
}

bool ServerMatch::close_round(Millis now, bool last) {
  if (!round_ || !round_->decided()) return false;
  Recorder record(decode_replay(record_));
  skip_to_next_round(record);
  append_round(record, *round_);
  if (last || record.replay().length >= longest_match) {
    // Those who retire together are placed by the rounds that they have won.
    std::vector<std::pair<Seat, GameInput>> retirements;
    for (const Seat seat : record.match().seats())
      retirements.emplace_back(seat, GameInput{GameInput::Kind::retire});
    record.apply_together(retirements);
  }
  open_round(record, now + pause_after_round + countdown);
  return true;
}

}  // namespace minowell::online
