#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

namespace minowell {

/// `Crossings` is one seat's account of the attacks between it and one other seat, in an online match.
///
/// Two attacks have crossed if each was made before the other had landed. They cancel each other, as they
/// would if both seats were on one machine. Each attack says how many of its victim's attacks had landed on
/// its sender, so the victim knows which of its own it has crossed. The two seats work through the same pairs
/// of attacks in different orders, and come to the same result without having to ask each other.
class Crossings {
 public:
  /// Returns how many of the other seat's attacks have landed here.
  int landed() const { return landed_; }
  void note_sent(int lines) { unseen_.push_back(lines); }

  /// Lands an attack that was made when `seen` of this seat's had landed over there. Returns its lines that
  /// are left.
  int land(int lines, int seen) {
    assert(seen >= seen_ && seen - seen_ <= std::ssize(unseen_));
    unseen_.erase(unseen_.begin(), unseen_.begin() + (seen - seen_));
    seen_ = seen;
    ++landed_;
    for (int& own : unseen_) {
      const int cancelled = std::min(own, lines);
      own -= cancelled;
      lines -= cancelled;
    }
    return lines;
  }

  bool operator==(const Crossings&) const = default;

 private:
  int landed_ = 0;
  /// The other seat is known to have seen this many of this seat's attacks.
  int seen_ = 0;
  /// These are the lines that are left of each later one.
  std::vector<int> unseen_;
};

}  // namespace minowell
