#include "store/replay_file.hpp"

#include "fumen/fumen.hpp"
#include "platform/files.hpp"
#include "replay/codec.hpp"
#include "store/player_files.hpp"

namespace minowell {

namespace {

Playback playback_of(std::string_view bytes) {
  return Playback(std::make_shared<const Replay>(decode_replay(bytes)));
}

}  // namespace

Playback open_replay(Database& database, std::int64_t id) {
  const std::string bytes = database.replay_file(id);
  return with_file_errors("game " + std::to_string(id), [&] { return playback_of(bytes); });
}

Playback open_replay(const std::filesystem::path& path) {
  return with_file_errors(path, [&] { return playback_of(platform::read_file(path, max_replay_bytes + 1)); });
}

void write_replay_file(const std::filesystem::path& path, std::string_view bytes) {
  with_file_errors(path, [&] {
    if (std::filesystem::exists(path)) {
      if (!std::filesystem::is_regular_file(path)) throw InputError("not an ordinary file");
      const std::string old = platform::read_file(path, replay_magic.size());
      if (!old.empty() && old != replay_magic && !old.starts_with(fumen::prefix))
        throw InputError("this file already exists and is not a replay, so it was not overwritten");
    }
    platform::replace_file(path, bytes);
  });
}

}  // namespace minowell
