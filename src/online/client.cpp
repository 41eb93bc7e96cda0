#include "online/client.hpp"

#include <algorithm>
#include <utility>

namespace minowell::online {
namespace {

constexpr Millis longest_first_connect{10'000};
/// A connection that has been quiet for this long is given up, since the server pings more often.
constexpr Millis longest_quiet{3000};
constexpr Millis redial_interval{1000};
/// One call handles at most this many messages, so that a flood cannot freeze the game.
constexpr int most_messages_at_once = 4000;

}  // namespace

Client::Client(Dial dial, Hello hello, Seating seating, Millis now)
    : dial_(std::move(dial)), hello_(std::move(hello)), seating_(std::move(seating)), heard_at_(now) {
  connect(now);
}

void Client::connect(Millis now) {
  if (state_ != State::connecting)
    hello_.resumption = {token_, match_ ? match_->id() : 0,
                         match_ ? match_->entries() : std::vector<std::size_t>{}};
  dialled_at_ = now;
  socket_ = dial_();
  socket_->send(encode(hello_));
}

const Roster::Member* Client::self() const {
  const auto found = std::ranges::find(roster_.members, member_, &Roster::Member::id);
  return found != roster_.members.end() ? &*found : nullptr;
}

void Client::stop(End end) {
  state_ = State::ended;
  end_ = std::move(end);
  socket_.reset();
}

void Client::keep_connected(Millis now) {
  if (state_ == State::connecting) {
    if (socket_->closed() || now > dialled_at_ + longest_first_connect)
      stop({.kind = End::Kind::unreachable, .detail = socket_->failure()});
    return;
  }
  if (!socket_->closed() && now <= std::max(heard_at_, dialled_at_) + longest_quiet) return;
  state_ = State::reconnecting;
  if (now > heard_at_ + longest_silence + longest_quiet) {
    stop({End::Kind::lost});
  } else if (now >= dialled_at_ + redial_interval) {
    connect(now);
  }
}

void Client::send_if_connected(const ClientMessage& message) {
  if (state_ == State::connected) socket_->send(encode(message));
}

void Client::report() {
  if (!match_ || state_ != State::connected) return;
  if (const std::optional<Play> play = match_->take_report()) send_if_connected(*play);
}

void Client::apply(const GameInput& input, const EventSinks& reports) {
  if (!match_ || state_ == State::ended) return;
  match_->apply(input, reports);
  report();
}

void Client::advance(Millis now, const EventSinks& reports) {
  if (state_ == State::ended) return;
  const std::shared_ptr<const ClientMatch> before = match_;
  for (int count = 0; count < most_messages_at_once && state_ != State::ended; ++count) {
    const std::optional<std::string> message = socket_->receive();
    if (!message) break;
    heard_at_ = now;
    try {
      handle(read_server_message(*message), now, reports);
    } catch (const InputError& error) {
      stop({.kind = End::Kind::wrong_server, .detail = error.what()});
    }
    if (match_ != before) return;
  }
  if (state_ == State::ended) return;
  if (match_) match_->advance(now, reports);
  report();
  keep_connected(now);
}

void Client::handle(const ServerMessage& message, Millis now, const EventSinks& reports) {
  if (const auto* const farewell = std::get_if<Farewell>(&message)) {
    on_farewell(*farewell);
  } else if (std::holds_alternative<Welcome>(message) == (state_ == State::connected)) {
    throw InputError("a connection begins with one welcome");
  } else if (const auto* const welcome = std::get_if<Welcome>(&message)) {
    on_welcome(*welcome, now);
  } else if (const auto* const ping = std::get_if<Ping>(&message)) {
    clock_.note(ping->time, now, ping->round_trip > Millis::zero() ? ping->round_trip : first_round_trip_);
    send_if_connected(Pong{ping->time});
  } else if (const auto* const roster = std::get_if<Roster>(&message)) {
    roster_ = *roster;
  } else if (const auto* const standing = std::get_if<Standing>(&message)) {
    on_standing(*standing);
  } else if (const auto* const progress = std::get_if<Progress>(&message)) {
    if (!match_) throw InputError("there is play with no match");
    match_->follow(*progress, reports);
  } else {
    mismatched_ = true;
  }
}

void Client::on_farewell(const Farewell& farewell) {
  if (farewell.versions == Versions{}) {
    stop({End::Kind::refused, farewell.reason, farewell.detail});
  } else {
    stop({farewell.versions > Versions{} ? End::Kind::update_client : End::Kind::update_server});
  }
}

void Client::on_welcome(const Welcome& welcome, Millis now) {
  if (state_ == State::connecting) first_round_trip_ = now - dialled_at_;
  clock_.note(welcome.time, now, now - dialled_at_);
  state_ = State::connected;
  member_ = welcome.member;
  token_ = welcome.token;
  if (const std::optional<Play> backlog = match_ ? match_->take_backlog(welcome.entries) : std::nullopt)
    send_if_connected(*backlog);
}

void Client::on_standing(const Standing& standing) {
  if (match_ && standing.id <= match_->id()) throw InputError("a standing comes twice");
  match_ = std::make_shared<ClientMatch>(standing, clock_.local(standing.start), seating_);
  mismatched_ = false;
  if (match_->standing().over() && match_->has_seat()) finished_.push_back(match_);
}

}  // namespace minowell::online
