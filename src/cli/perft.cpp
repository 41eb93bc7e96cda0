#include "movegen/perft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "movegen/conversion.hpp"
#include "scenario/setup.hpp"

namespace minowell::cli {
namespace {

constexpr int deepest_perft = 10;

std::vector<movegen::Tetromino> read_queue(std::string_view letters) {
  std::vector<movegen::Tetromino> queue;
  for (const char letter : upper_case(letters)) {
    if (const std::optional<movegen::Tetromino> piece = movegen::tetromino_of(letter)) {
      queue.push_back(*piece);
    } else if (letter != ' ' && letter != ',') {
      throw InputError(fmt::format("--queue may hold only the letters {}, not {}", movegen::tetromino_letters,
                                   in_quotes(letters)));
    }
  }
  return queue;
}

}  // namespace

movegen::Stack read_stack(std::string_view board) {
  std::vector<std::string> rows;
  for (const std::string_view word : words_of(board)) {
    std::string row(word);
    std::ranges::replace(row, '_', Board::empty_cell);  // Other solvers write an empty cell like this.
    rows.push_back(read_row(row).value_or(""));
    if (rows.back().size() != movegen::Stack::width) {
      throw InputError(fmt::format("--board: the row {} is not {} letters and dots", in_quotes(word),
                                   movegen::Stack::width));
    }
  }
  if (rows.size() > movegen::Stack::rows)
    throw InputError(fmt::format("--board has more than {} rows", movegen::Stack::rows));
  return movegen::stack_from(rows);
}

int count_placements(const PerftOptions& options) {
  std::vector<movegen::Tetromino> queue = read_queue(options.queue);
  const std::size_t depth = options.depth.value_or(queue.size());
  if (depth > queue.size())
    throw InputError(
        fmt::format("--depth is {}, but --queue has only {}", depth, plural(std::ssize(queue), "piece")));
  if (depth > deepest_perft) throw InputError(fmt::format("the greatest depth is {}", deepest_perft));
  queue.resize(depth);
  const movegen::Stack stack = read_stack(options.board);
  const auto began = std::chrono::steady_clock::now();
  const std::uint64_t count = movegen::perft(stack, queue);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
  fmt::print("{} in {:.3f} s\n", plural(static_cast<std::int64_t>(count), "placement"), time.count());
  return 0;
}

}  // namespace minowell::cli
