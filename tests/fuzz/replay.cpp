#include <cstdlib>

#include "replay/codec.hpp"
#include "replay/playback.hpp"

namespace minowell {
namespace {

/// Whatever is read can be written and read again, and whatever verifies can be sought through.
void exercise(const Replay& replay) {
  if (decode_replay(encode_replay(replay)).seats != replay.seats) std::abort();
  // A seat's log is played alone too, where no referee checks its rulings.
  SeatGame alone(replay.seats.back().config);
  for (const LogEntry& entry : replay.seats.back().log) {
    if (entry.at > hash_interval) break;  // No hash would stop a long game that has gone astray.
    alone.advance_to(entry.at);
    alone.apply(entry.input);
  }
  Playback playback(std::make_shared<const Replay>(replay));
  playback.seek(replay.length / 2);
  playback.seek_piece(1);
}

template <class Read>
void attempt(Read read) {
  try {
    exercise(read());
  } catch (const InputError&) {
    return;
  }
}

}  // namespace
}  // namespace minowell

/// The bytes are tried as a file, as a journal, and as a file's contents, since a fuzzer would never get past
/// the checksum.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  const std::string_view bytes(data, size);
  attempt([&] { return decode_replay(bytes); });
  attempt([&] { return decode_journal(bytes).replay; });
  for (int format = 1; format <= replay_format; ++format)
    attempt([&] { return decode_replay(wrap_replay_body(bytes, format)); });
  return 0;
}
