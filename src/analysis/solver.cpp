#include "analysis/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <queue>

#include "base/error.hpp"
#include "fumen/fumen.hpp"

namespace minowell {

Solver::Solver(movegen::Stack stack, int rows, Pattern pattern)
    : stack_(stack), rows_(rows), pattern_(std::move(pattern)) {
  if (stack_.height() > rows)
    throw InputError(fmt::format("the board is {} high, so it does not lie within {}",
                                 plural(stack_.height(), "row"), plural(rows, "row")));
  rows_ -= stack_.clear(stack_.full_rows());
  const int empty = rows_ * movegen::Stack::width - stack_.cell_count();
  if (empty % 4 != 0)
    throw InputError(fmt::format("the lowest {} have {}, and pieces fill 4 each; try another number of rows",
                                 plural(rows, "row"), plural(empty, "empty cell")));
  const int pieces = empty / 4;
  if (std::cmp_less(pattern_.length(), pieces))
    throw InputError(fmt::format("the clear takes {}, but the queue has only {}", plural(pieces, "piece"),
                                 pattern_.length()));
  if (rows_ > ClearSearch::most_rows || pieces > ClearSearch::most_pieces)
    throw InputError(fmt::format("the job is too large: it has {} and {}, and the limits are {} and {}",
                                 plural(rows_, "row"), plural(pieces, "piece"), ClearSearch::most_rows,
                                 ClearSearch::most_pieces));
  pattern_.cut_to(pieces + 1);
  const std::uint64_t count = pattern_.count(std::numeric_limits<std::uint64_t>::max());
  if (count > most_queues)
    throw InputError(
        fmt::format("the job is too large: it has {} queues, and the limit is {}", count, most_queues));
  solved_ = std::vector<std::atomic<bool>>(count);
}

void Solver::run() {
  ClearSearch search({}, pattern_.length() > 9 && queues() > 1 ? 20 : 17);
  while (step(search)) {
  }
}

bool Solver::step(ClearSearch& search) {
  const std::uint64_t index = next_++;
  if (index >= queues()) return false;
  if (solved_[index]) return true;
  const auto line = search.find(stack_, rows_, pattern_.at(index));
  if (!line) return true;

  Found found{Blueprint(stack_, *line)};
  Queue beginning;
  std::vector<std::vector<Blueprint::Progress>> stages(pattern_.length() + 1);
  cover(found, beginning, 0, stages);
  for (const std::uint32_t queue : found.queues) solved_[queue].store(true, std::memory_order_relaxed);
  const std::scoped_lock lock(mutex_);
  found_.emplace_back(SolverResult::Solution{found.blueprint.picture(), found.queues.size()},
                      std::move(found.queues));
  return true;
}

void Solver::cover(Found& found, Queue& beginning, std::uint32_t index,
                   std::span<std::vector<Blueprint::Progress>> stages) const {
  if (beginning.size() == pattern_.length()) {
    if (std::ranges::any_of(stages[0], [&](auto stage) { return found.blueprint.is_within_reach(stage); }))
      found.queues.push_back(index);
    return;
  }
  const PieceSet choices = pattern_.choices_after(beginning);
  index *= choices.count();
  for (const movegen::Tetromino piece : first_values<movegen::Tetromino>(choices.size())) {
    if (!choices[ordinal(piece)]) continue;
    found.blueprint.advance(stages[0], piece, stages[1]);
    beginning.push_back(piece);
    if (!stages[1].empty()) cover(found, beginning, index, stages.subspan(1));
    beginning.pop_back();
    ++index;
  }
}

SolverResult Solver::result() {
  SolverResult result{queues()};
  // This is the greedy set cover: the next solution is always the one that adds the most queues. What one
  // adds can only shrink, so it is counted again only when it comes to the top.
  std::vector<bool> served(queues());
  std::priority_queue<std::pair<std::size_t, int>> by_gain;
  for (int index = 0; index < std::ssize(found_); ++index)
    by_gain.emplace(found_[index].second.size(), -index);
  while (!by_gain.empty()) {
    const auto [gain, order] = by_gain.top();
    by_gain.pop();
    auto& [solution, adds] = found_[-order];
    std::erase_if(adds, [&](std::uint32_t queue) { return served[queue]; });
    if (adds.size() < gain) {
      if (!adds.empty()) by_gain.emplace(adds.size(), order);
      continue;
    }
    for (const std::uint32_t queue : adds) served[queue] = true;
    solution.total = result.solved += adds.size();
    result.solutions.push_back(solution);
  }
  for (std::uint64_t index = 0; index < queues(); ++index) {
    if (!served[index]) result.failed.push_back(letters_of(pattern_.at(index)));
  }
  return result;
}

std::string fumen_of(std::span<const SolverResult::Solution> solutions) {
  std::vector<fumen::Page> pages;
  for (const SolverResult::Solution& solution : solutions.first(std::min(solutions.size(), fumen::max_pages)))
    pages.push_back({.stack = solution.picture, .locks = false});
  return fumen::write(pages);
}

std::string solver_json(const SolverResult& result) {
  using Json = nlohmann::ordered_json;
  Json solutions = Json::array();
  for (const auto& [picture, queues, total] : result.solutions)
    solutions.push_back({{"board", picture}, {"queues", queues}, {"total", total}});
  return Json{{"solved", result.solved},
              {"queues", result.queues},
              {"solutions", solutions},
              {"fumen", result.solutions.empty() ? Json() : Json(fumen_of(result.solutions))},
              {"failed", result.failed}}
      .dump();
}

}  // namespace minowell
