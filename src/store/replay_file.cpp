#include "store/replay_file.hpp"

#include <fmt/chrono.h>

#include "fumen/fumen.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "replay/codec.hpp"
#include "replay/seat_order.hpp"
#include "store/player_files.hpp"

namespace minowell {

namespace {

Playback playback_of(std::string_view bytes, Seat own = Seat::first) {
  const Replay replay = decode_replay(bytes);
  return Playback(
      std::make_shared<const Replay>(SeatOrder{own, static_cast<int>(replay.seats.size())}.here(replay)));
}

}  // namespace

Playback open_replay(Database& database, std::int64_t id, Viewpoint viewpoint) {
  const std::string bytes = database.replay_file(id);
  const Seat own = viewpoint == Viewpoint::own_seat ? database.own_seat(id) : Seat::first;
  return with_file_errors("game " + std::to_string(id), [&] { return playback_of(bytes, own); });
}

Playback open_replay(const std::filesystem::path& path) {
  return with_file_errors(path, [&] { return playback_of(platform::read_file(path, max_replay_bytes + 1)); });
}

void write_replay_file(const std::filesystem::path& path, std::string_view bytes) {
  check_replaceable(path, "replay", [](std::string_view old) {
    return old.starts_with(replay_magic) || old.starts_with(fumen::prefix);
  });
  with_file_errors(path, [&] { platform::replace_file(path, bytes); });
}

std::filesystem::path save_replay_in(const std::filesystem::path& folder, const Replay& replay) {
  const std::string bytes = encode_replay(replay);
  const auto seconds = std::chrono::floor<std::chrono::seconds>(replay.date).time_since_epoch().count();
  // The hash keeps apart two games that ended in the same minute.
  std::filesystem::path file =
      folder / fmt::format("{}-{:%Y%m%d-%H%M}-{:04x}.mwr", mode_names[replay.mode().kind],
                           platform::local_time(seconds), hash_of(bytes) >> 16U);
  with_file_errors(folder, [&] { std::filesystem::create_directories(folder); });
  write_replay_file(file, bytes);
  return file;
}

}  // namespace minowell
