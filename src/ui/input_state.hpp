#pragma once

#include <vector>

#include "engine/time.hpp"
#include "settings/settings.hpp"
#include "view/front_end.hpp"
#include "view/input.hpp"

// The input state is what screens need to know about the keyboard and controllers beyond the current event.
namespace minowell {

/// `KeysDown` remembers which keys are down and for how long, whichever screen they were pressed on. That
/// lets a player charge DAS during a countdown or a pause.
class KeysDown {
 public:
  struct Entry {
    KeyInput press;
    Millis down_for{};
  };

  void note(const KeyInput& input) {
    if (input.stroke == Stroke::repeat) return;
    std::erase_if(entries_, [&](const Entry& entry) {
      return entry.press.key == input.key && entry.press.seat == input.seat;
    });
    if (input.stroke == Stroke::press) entries_.push_back({input});
  }

  void advance(Millis time) {
    for (Entry& entry : entries_) entry.down_for += time;
  }

  void clear() { entries_.clear(); }
  /// The key that went down first comes first.
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

/// `App` keeps one `InputState` up to date for all screens.
struct InputState {
  FrontEnd front_end{};
  /// Prompts name the keys or buttons of the device that the player touched last.
  Device device = Device::keyboard;
  KeysDown keys_down{};
};

}  // namespace minowell
