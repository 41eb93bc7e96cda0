#include <fmt/format.h>

#include <future>

#include "analysis/coach.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/records.hpp"
#include "platform/paths.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "replay/codec.hpp"
#include "rules/stored_names.hpp"
#include "store/replay_file.hpp"

namespace minowell::cli {
namespace {

/// Draws the top of the stack as text, with # for the piece's cells.
std::vector<std::string> picture_of(const Playfield& field, const Piece& piece, int rows) {
  std::vector<std::string> picture;
  const std::vector<Cell> cells = field.rules().cells(piece);
  for (int y = rows - 1; y >= 0; --y) {
    std::string& row = picture.emplace_back();
    for (int x = 0; x < field.board().columns(); ++x) {
      const char stack = field.board().blocked({x, y}) ? 'o' : '.';
      row += std::ranges::count(cells, Cell{x, y}) > 0 ? '#' : stack;
    }
  }
  return picture;
}

void print_move_review(const coach::MoveReview& reviewed) {
  const Playfield& field = reviewed.move.before.field();
  fmt::print("\nPiece {}, at {}, cost {}: {}\n", reviewed.number, clock_text(reviewed.move.began, 1),
             ratio_text(reviewed.cost, 100), flaw_text(Translator(), reviewed.flaw));
  int rows = field.board().height();
  for (const Piece& piece : {reviewed.move.landing.piece, reviewed.best.piece})
    rows = std::max(rows, piece.at.y + field.rules().shape(piece).high().y + 1);
  const std::vector<std::string> played = picture_of(field, reviewed.move.landing.piece, rows);
  const std::vector<std::string> best = picture_of(field, reviewed.best.piece, rows);
  const auto line = [&](std::string_view left, std::string_view right) {
    fmt::print("  {:<{}}   {}\n", left, std::max(6, field.board().columns()), right);
  };
  line("played", "the bot");
  for (int row = 0; row < rows; ++row) line(played[row], best[row]);
}

}  // namespace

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
  const Outcome& outcome = replay.outcome();
  fmt::print("{}: ok: {}; {} in {}; {}\n", printable(file_or_id),
             game_label(Translator(), Category::of(replay)), outcome.figures(), clock_text(replay.length, 3),
             outcome.ending ? ending_names[*outcome.ending] : "unfinished");
  return 0;
}

int review_replay(const std::string& file_or_id, bool json) {
  const Playback playback = find_replay(file_or_id);
  const Replay& replay = playback.replay();
  std::atomic<int> judged;
  std::future<coach::Review> coming =
      std::async(std::launch::async, [&] { return coach::review_of(replay, {}, judged); });
  {
    ProgressBar bar(replay.outcome().pieces);
    while (coming.wait_for(Millis{100}) != std::future_status::ready) {
      if (bar.live()) bar.show(judged, "");
    }
  }
  const coach::Review review = coming.get();
  if (json) {
    fmt::print("{}\n", coach::review_json(review));
    return 0;
  }
  fmt::print("{}; {}\n", game_label(Translator(), Category::of(replay)),
             review_summary(Translator(), review));
  for (const coach::MoveReview& reviewed : review.costliest) print_move_review(reviewed);
  return 0;
}

}  // namespace minowell::cli
