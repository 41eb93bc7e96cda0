#include "session/room_visit.hpp"

#include <utility>

#include "session/online_record.hpp"

namespace minowell {
namespace {

/// The server has answered a wish within this time, or else never got it.
constexpr Millis time_for_an_answer{1000};

}  // namespace

RoomVisit::RoomVisit(Services& services, RoomRequest request)
    : services_(services),
      request_(std::move(request)),
      client_([this] { return services_.network.dial(request_.link); },
              {.name = request_.name, .watching = request_.watching, .new_room = request_.new_room}, {},
              now_) {}

void RoomVisit::advance(Millis time, const EventSinks& reports) {
  client_.set_handling(services_.settings().handling());
  client_.advance(now_ += time, reports);
  if (match_is_running()) ready_ = {};
  for (const auto& match : client_.take_finished()) last_game_ = record_online_match(services_.store, *match);
}

void RoomVisit::set_ready(bool ready) {
  ready_ = {ready, now_ + time_for_an_answer};
  client_.send(online::Wish{ready ? online::Wish::Kind::ready : online::Wish::Kind::not_ready});
}

void RoomVisit::set_terms(const online::Terms& terms) {
  terms_ = {terms, now_ + time_for_an_answer};
  ready_ = {false, terms_.until};
  client_.send(terms);
}

}  // namespace minowell
