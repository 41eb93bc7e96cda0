#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "formats/engine_names.hpp"
#include "platform/paths.hpp"
#include "play/labels.hpp"
#include "replay/replay_codec.hpp"
#include "store/replay_file.hpp"
#include "view/number_text.hpp"

namespace minowell::cli {

Playback find_replay(const std::string& file_or_id) {
  const std::optional<std::int64_t> id = whole_number<std::int64_t>(file_or_id);
  const std::filesystem::path file = path_of(file_or_id);
  std::error_code ignored;
  if (!id || std::filesystem::is_regular_file(file, ignored)) return open_replay(file);
  std::optional<Playback> playback;
  RecordReader().read([&](Database& database) { playback = open_replay(database, *id); });
  return *playback;
}

int export_replay(const std::string& file_or_id, const std::string& file, bool as_fumen) {
  const Playback playback = find_replay(file_or_id);
  write_replay_file(path_of(file),
                    as_fumen ? fumen_of(playback.replay()) + '\n' : encode_replay(playback.replay()));
  return 0;
}

int verify_replay(const std::string& file_or_id) {
  const Playback playback = find_replay(file_or_id);
  const Replay& replay = playback.replay();
  const Outcome& outcome = replay.outcome;
  fmt::print("{}: ok: {}; {} in {}; {}\n", printable(file_or_id),
             game_label(Translator(), Category::of(*replay.set, replay.mode())), outcome.figures(),
             clock_text(replay.length, 3), outcome.ending ? ending_names[*outcome.ending] : "unfinished");
  return 0;
}

}  // namespace minowell::cli
