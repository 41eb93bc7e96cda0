#include <fmt/format.h>

#include <future>

#include "analysis/coach.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/records.hpp"
#include "platform/paths.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/review_view.hpp"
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

void print_verdict(const coach::Review& review, std::size_t index) {
  const coach::Verdict& verdict = review.verdicts[index];
  const Move move = review.move(index);
  const Playfield& field = move.before.field();
  const view::Remark remark = verdict_remark(Translator(), review, index, move);
  fmt::print("\nPiece {}, at {}: {}. {}\n", index + 1, clock_text(move.began, 1), remark.title, remark.text);
  if (verdict.better.empty()) return;
  fmt::print("{}\n", remark.advice);
  int rows = field.board().height();
  for (const Piece& piece : {move.landing.piece, verdict.better.front().piece})
    rows = std::max(rows, piece.at.y + field.rules().shape(piece).high().y + 1);
  const std::vector<std::string> played = picture_of(field, move.landing.piece, rows);
  const std::vector<std::string> best = picture_of(field, verdict.better.front().piece, rows);
  const auto line = [&](std::string_view left, std::string_view right) {
    fmt::print("  {:<{}}   {}\n", left, std::max(6, field.board().columns()), right);
  };
  line("played", "better");
  for (int row = 0; row < rows; ++row) line(played[row], best[row]);
}

void print_review(const Replay& replay, const coach::Review& review) {
  const Translator tr;
  fmt::print("{}; {}\n", game_label(tr, Category::of(replay)), review_summary(tr, review));
  for (const view::Figure& figure : time_lost_figures(tr, review))
    fmt::print("  {}: {}\n", figure.label, figure.value);
  for (std::size_t index = 0; index < review.verdicts.size(); ++index) {
    if (review.verdicts[index].began_trouble) print_verdict(review, index);
  }
  for (const std::size_t index : review.costliest(coach::mistakes_listed)) {
    if (!review.verdicts[index].began_trouble) print_verdict(review, index);
  }
}

}  // namespace

Playback find_replay(const std::string& file_or_id, Viewpoint viewpoint) {
  const std::optional<std::int64_t> id = whole_number<std::int64_t>(file_or_id);
  const std::filesystem::path file = path_of(file_or_id);
  std::error_code ignored;
  if (!id || std::filesystem::is_regular_file(file, ignored)) return open_replay(file);
  std::optional<Playback> playback;
  RecordReader().read([&](Database& database) { playback = open_replay(database, *id, viewpoint); });
  return *playback;
}

int export_replay(const std::string& file_or_id, const std::string& file, bool as_fumen) {
  const Playback playback = find_replay(file_or_id, as_fumen ? Viewpoint::own_seat : Viewpoint::as_stored);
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

int review_replay(const std::string& file_or_id, unsigned player, bool json) {
  const Playback playback = find_replay(file_or_id);
  const Replay& replay = playback.replay();
  if (player > replay.seats.size())
    throw InputError(fmt::format("--player is {}, but the game has only {}", player,
                                 plural(std::ssize(replay.seats), "player")));
  const auto seat = static_cast<Seat>(player - 1);
  std::atomic<int> judged;
  std::future<coach::Review> coming =
      std::async(std::launch::async, [&] { return coach::review_of(replay, seat, {}, judged).run(); });
  {
    ProgressBar bar(replay.at(seat).outcome.pieces);
    while (coming.wait_for(Millis{100}) != std::future_status::ready) {
      if (bar.live()) bar.show(judged, "");
    }
  }
  const coach::Review review = coming.get();
  if (json) {
    fmt::print("{}\n", coach::review_json(review));
  } else {
    print_review(replay, review);
  }
  return 0;
}

}  // namespace minowell::cli
