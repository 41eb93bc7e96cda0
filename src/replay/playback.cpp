#include "replay/playback.hpp"

#include <algorithm>
#include <utility>

namespace minowell {
namespace {

constexpr int most_bookmarks = 1000;

/// The last bookmark that is `early`, or else the start.
template <class Early>
const Playhead& last_bookmark(const std::vector<Playhead>& bookmarks, Early early) {
  return *std::prev(std::partition_point(bookmarks.begin() + 1, bookmarks.end(), early));
}

}  // namespace

Playback::Playback(std::shared_ptr<const Replay> replay)
    : replay_(std::move(replay)), head_(*replay_), bookmarks_{head_} {
  const Millis spacing = std::max(check_interval, replay_->length / most_bookmarks);
  for (Playhead scout = head_; !scout.at_end();) {
    scout.advance_to(scout.now() + spacing);
    bookmarks_.push_back(scout);
  }
  check_outcome(*replay_, bookmarks_.back());
}

void Playback::seek(Millis time) {
  head_ = last_bookmark(bookmarks_, [&](const Playhead& mark) { return mark.now() <= time; });
  head_.advance_to(time);
}

void Playback::seek_piece(int pieces) {
  head_ = last_bookmark(bookmarks_, [&](const Playhead& mark) { return mark.match().pieces() < pieces; });
  head_.advance_to_piece(pieces);
}

void Playback::back_while(const std::function<bool(const Match&)>& holds) {
  // By a count of its own, as two pieces may lock in one instant.
  for (int pieces = head_.match().pieces(); pieces >= 0 && holds(head_.match()); --pieces) seek_piece(pieces);
}

}  // namespace minowell
