#include "play/cues.hpp"

#include <algorithm>

namespace minowell {
namespace {

struct Listener {
  std::vector<Cue>& cues;
  bool dropped = false;

  void add(Cue::Kind kind, int size = 0) const {
    if (std::ranges::count(cues, Cue{kind, size}) == 0) cues.push_back({kind, size});
  }

  void operator()(event::Shifted /*event*/) const { add(Cue::Kind::shift); }
  void operator()(event::Turned /*event*/) const { add(Cue::Kind::turn); }
  void operator()(event::Held /*event*/) const { add(Cue::Kind::swap); }
  void operator()(event::Morphed /*event*/) const { add(Cue::Kind::swap); }
  void operator()(event::StackChanged /*event*/) const {}
  void operator()(event::LevelRose /*event*/) const { add(Cue::Kind::level); }
  void operator()(event::Ended end) const { add(is_win(end.ending) ? Cue::Kind::won : Cue::Kind::lost); }
  void operator()(const event::Dropped& /*event*/) {
    add(Cue::Kind::drop);
    dropped = true;
  }
  void operator()(const event::Locked& locked) const {
    if (!dropped) add(Cue::Kind::lock);
    if (locked.clear.rows > 0) add(Cue::Kind::clear, locked.clear.rows);
    if (locked.clear.spin != Spin::none) add(Cue::Kind::spin);
    if (locked.clear.combo > 0) add(Cue::Kind::combo, locked.clear.combo);
  }
};

}  // namespace

void add_cues(std::span<const Event> events, std::vector<Cue>& cues) {
  Listener listener{cues};
  for (const Event& event : events) std::visit(listener, event);
}

}  // namespace minowell
