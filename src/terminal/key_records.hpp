#pragma once

#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "terminal/console.hpp"

// The Windows console reports keys as records, and the reader here turns them into the game's inputs. It uses
// nothing from Windows, so it is tested on every system.

namespace minowell::terminal {

/// A record holds the fields of a KEY_EVENT_RECORD that matter here.
struct KeyRecord {
  bool down = true;
  int virtual_key = 0;
  int scan_code = 0;
  /// The character is a UTF-16 code unit, or 0 if the key types nothing.
  char16_t character = 0;
  bool with_ctrl = false;
  /// This marks the second of two keys that share a code, such as the right Ctrl.
  bool enhanced = false;
};

/// Guesses whether records that arrived together are a paste. A console puts no marks around a paste: it
/// simply types the text, faster than any player could.
bool is_paste(std::span<const KeyRecord> burst);

class KeyRecordReader {
 public:
  /// Takes all the records that were waiting at once.
  std::vector<ConsoleEvent> read(std::span<const KeyRecord> burst);
  /// Forgets which keys are down. Call it when the focus is lost, since their releases will never arrive.
  void release_all() { down_.clear(); }

  /// Returns whether the releases are real. Behind ssh or an older terminal they are not: there the console
  /// makes up a release straight after each press.
  bool reports_releases() const { return seen_release_ || !seen_tap_; }

 private:
  std::optional<ConsoleEvent> event_of(const KeyRecord& record, bool released_at_once);

  std::set<Key> down_;
  bool seen_tap_ = false;
  bool seen_release_ = false;
};

}  // namespace minowell::terminal
