#include <fmt/format.h>

#include <future>

#include "bot/review_json.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "play/labels.hpp"
#include "view/number_text.hpp"

namespace minowell::cli {
namespace {

/// The top of the stack with the piece on it, as #.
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

void print_judgement(const bot::Judgement& judgement) {
  const Playfield& field = judgement.move.before.field();
  fmt::print("\nPiece {}, at {}, cost {}: {}\n", judgement.number, clock_text(judgement.move.began, 1),
             ratio_text(judgement.cost, 100), flaw_text(Translator(), judgement.flaw));
  int rows = field.board().height();
  for (const Piece& piece : {judgement.move.landing.piece, judgement.best.piece})
    rows = std::max(rows, piece.at.y + field.rules().shape(piece).high().y + 1);
  const std::vector<std::string> played = picture_of(field, judgement.move.landing.piece, rows);
  const std::vector<std::string> best = picture_of(field, judgement.best.piece, rows);
  const auto line = [&](std::string_view left, std::string_view right) {
    fmt::print("  {:<{}}   {}\n", left, std::max(6, field.board().columns()), right);
  };
  line("played", "the bot");
  for (int row = 0; row < rows; ++row) line(played[row], best[row]);
}

}  // namespace

int review_replay(const std::string& file_or_id, bool json) {
  const Playback playback = find_replay(file_or_id);
  const Replay& replay = playback.replay();
  std::atomic<int> judged;
  std::future<bot::Review> coming =
      std::async(std::launch::async, [&] { return bot::review_of(replay, {}, judged); });
  {
    ProgressBar bar(replay.outcome.pieces);
    while (coming.wait_for(Millis{100}) != std::future_status::ready) {
      if (bar.live()) bar.show(judged, "");
    }
  }
  const bot::Review review = coming.get();
  if (json) {
    fmt::print("{}\n", bot::review_json(review));
    return 0;
  }
  fmt::print("{}; {}\n", game_label(Translator(), Category::of(*replay.set, replay.mode())),
             review_summary(Translator(), review));
  for (const bot::Judgement& judgement : review.costliest) print_judgement(judgement);
  return 0;
}

}  // namespace minowell::cli
