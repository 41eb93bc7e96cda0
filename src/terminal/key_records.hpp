#pragma once

#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "terminal/console.hpp"

namespace minowell::terminal {

/// A key event of the Windows console. It is plain data, so that reading it is tested on every system.
struct KeyRecord {
  bool down = true;
  int virtual_key = 0;
  int scan_code = 0;
  /// UTF-16; 0 if the key types nothing.
  char16_t character = 0;
  bool with_ctrl = false;
  /// The second of two keys with one code, such as the right Ctrl.
  bool enhanced = false;
};

/// A console has no marks around a paste: it types the text, faster than any player could.
bool is_paste(std::span<const KeyRecord> burst);

class KeyRecordReader {
 public:
  /// Takes all the records that were waiting at once.
  std::vector<ConsoleEvent> read(std::span<const KeyRecord> burst);
  /// Focus is lost, and with it the releases of what is held.
  void release_all() { down_.clear(); }

  /// Not behind ssh or an older terminal, where the console makes up a release for each press at once.
  bool reports_releases() const { return seen_release_ || !seen_tap_; }

 private:
  std::optional<ConsoleEvent> report_of(const KeyRecord& record, bool released_at_once);

  std::set<Key> down_;
  bool seen_tap_ = false;
  bool seen_release_ = false;
};

}  // namespace minowell::terminal
