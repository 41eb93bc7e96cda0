#pragma once

#include <vector>

#include "engine/time.hpp"
#include "settings/settings.hpp"
#include "view/front_end.hpp"
#include "view/input.hpp"

namespace minowell {

/// This class remembers which keys are down, whichever screen they went down on.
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

/// This is what screens know about the front end and about the player's hands.
struct InputState {
  FrontEnd front_end{};
  /// Key guides name the keys of the device that the player touched last.
  Device device = Device::keyboard;
  KeysDown keys_down{};
};

}  // namespace minowell
