#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/time.hpp"
#include "sound/cue.hpp"
#include "store/warning.hpp"

// Besides their view, screens produce sounds, text for the clipboard and warnings, which are collected here.
namespace minowell {

/// Warnings wait in this queue, and are shown one at a time over the top of whichever screen is open.
class WarningQueue {
 public:
  /// Shows a warning at once, ahead of any older one. Use it for a warning about what the player has just
  /// done.
  void show_now(const Warning& warning) {
    std::erase(waiting_, warning);
    waiting_.insert(waiting_.begin(), warning);
    shown_for_ = {};
  }

  void show_in_turn(const Warning& warning) {
    if (std::ranges::count(waiting_, warning) == 0) waiting_.push_back(warning);
  }

  /// Drops the first warning once there has been time to read it. The queue never asks to be woken for that,
  /// so a warning stays for as long as the screen is at rest.
  void advance(Millis time) {
    constexpr Millis time_to_read{6000};
    if (!waiting_.empty()) shown_for_ += time;
    if (shown_for_ < time_to_read) return;
    waiting_.erase(waiting_.begin());
    shown_for_ = {};
  }

  /// Drops the warnings of one kind, because the player is trying that again.
  void drop(Warning::Kind kind) {
    std::erase_if(waiting_, [kind](const Warning& warning) { return warning.kind == kind; });
  }
  /// Drops the warnings about saves that are still being retried.
  void drop_temporary() { std::erase_if(waiting_, is_temporary); }
  /// The first of the waiting warnings is the one on the screen.
  const Warnings& waiting() const { return waiting_; }

 private:
  Warnings waiting_;
  Millis shown_for_{};
};

/// A `Toast` confirms what the player has just done, and goes away by itself.
struct Toast {
  std::string text{};
  Millis left{};

  void show(std::string words) {
    // There is time to read a long one, such as the name of a file.
    left = Millis{2000 + 40 * std::ssize(words)};
    text = std::move(words);
  }
  void advance(Millis time) {
    left -= time;
    if (left <= Millis::zero()) *this = {};
  }
};

/// Screens add to the `Output`, and `App` passes it on to the front end.
struct Output {
  /// The front end should play these sounds.
  std::vector<Cue> cues{};
  /// The front end should copy this text to the clipboard.
  std::string clipboard{};
  /// A front end that hides its files should hand this one to the player, or let the player pick one.
  std::filesystem::path download{};
  bool wants_file = false;
  WarningQueue warnings{};
  /// While the front end cannot keep the player's files, this says why.
  std::optional<Warning> storage_warning{};
  Toast toast{};
};

}  // namespace minowell
