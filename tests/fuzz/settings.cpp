#include <cstdlib>

#include "base/error.hpp"
#include "settings/settings_text.hpp"

/// A file is refused with an InputError, or else a change to it reads back, with all else as it was.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  try {
    const Settings before = read_settings("fuzz", {data, size}).settings;
    Settings after = before;
    after.set(Setting::das, before[Setting::das] == 7 ? 8 : 7);
    after.bind(KeySet::keyboard, Command::move_left, {"J", "\\"});
    if (read_settings("fuzz", with_changes("fuzz", {data, size}, before, after)).settings != after)
      std::abort();
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
