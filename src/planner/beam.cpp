#include "planner/beam.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

#include "movegen/generator.hpp"
#include "planner/evaluation.hpp"

namespace minowell::planner {
namespace {

using movegen::Tetromino;

/// Estimates how many pieces will come between the end of the queue and the next T.
int wait_beyond_queue(const Position& position) {
  constexpr int half_a_bag = 3;
  if (!position.bag) {
    // The next T most likely comes about one bag after the last.
    const auto since =
        std::find(position.queue.rbegin(), position.queue.rend(), Tetromino::t) - position.queue.rbegin();
    return std::max(1, 6 - static_cast<int>(since));
  }
  const int left = static_cast<int>(position.bag->count());
  return position.bag->test(static_cast<std::size_t>(Tetromino::t)) ? left / 2 : left + half_a_bag;
}

/// Returns the wait for a T after each number of pieces has been taken from the queue, up to one more than it
/// holds.
std::vector<int> waits_for_t(std::span<const Tetromino> queue, int beyond) {
  constexpr int longest = 12;
  std::vector<int> waits(queue.size() + 2, beyond);
  for (std::size_t i = queue.size(); i-- > 0;)
    waits[i] = queue[i] == Tetromino::t ? 0 : std::min(waits[i + 1] + 1, longest);
  return waits;
}

}  // namespace

Beam::Beam(const Position& position, const Weights& weights, int width,
           std::optional<movegen::Placement> only)
    : weights_(weights), width_(width), only_(only), next_nodes_(width) {
  if (position.queue.empty()) return;
  queue_.assign(position.queue.begin() + (position.hold ? 0 : 1), position.queue.end());
  waits_for_t_ = waits_for_t(queue_, wait_beyond_queue(position));

  // More garbage than this is no deadlier, and could overflow a score.
  const int garbage = std::clamp(position.garbage, 0, 2 * movegen::Stack::rows);
  const Node start{.field = {.stack = position.stack,
                             .combo = std::clamp(position.combo, 0, movegen::Stack::rows),
                             .garbage = garbage,
                             .back_to_back = position.back_to_back},
                   .spare = position.hold.value_or(position.queue.front()),
                   .holding = position.hold.has_value()};
  const Tetromino falling = position.queue.front();
  expand(start, falling);
  if (position.may_hold && !queue_.empty() && start.spare != queue_.front())
    expand(start, start.holding ? start.spare : queue_.front());
  start_next_depth();
}

int Beam::step() {
  const Node node = nodes_.back();
  nodes_.pop_back();
  int positions = expand(node, node.spare);
  if (queue_[depth_] != node.spare) positions += expand(node, queue_[depth_]);
  if (nodes_.empty()) start_next_depth();
  return positions;
}

std::vector<movegen::Placement> Beam::ranking() const {
  std::vector<int> order(roots_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater{}, [this](int i) { return std::pair{roots_[i].result, -i}; });
  std::vector<movegen::Placement> placements(order.size());
  std::ranges::transform(order, placements.begin(), [this](int i) { return roots_[i].placement; });
  return placements;
}

std::optional<int> Beam::best_score() const {
  if (roots_.empty()) return std::nullopt;
  const Result best = std::ranges::max(roots_, {}, &RootMove::result).result;
  return best.depth == depth_ ? std::optional(best.score) : std::nullopt;
}

/// Tries every placement of `piece`, which is the node's spare or the next of the queue. Returns how many
/// there were.
int Beam::expand(const Node& node, Tetromino piece) {
  const std::optional<int> row = node.field.start_row(piece);
  if (!row) return 0;
  placements_.clear();
  movegen::generate(node.field.stack, piece, *row, piece == Tetromino::t, placements_);

  if (depth_ == 0 && only_) placements_.assign(only_->piece == piece ? 1 : 0, *only_);

  Node before = node;
  if (piece != node.spare) {
    before.holding = true;
  } else if (depth_ < std::ssize(queue_)) {
    before.spare = queue_[depth_];
  }
  const Outlook outlook{before.spare, waits_for_t_[depth_ + 1]};
  for (const movegen::Placement placement : placements_) {
    Node next = before;
    if (depth_ == 0) {
      next.root = static_cast<int>(roots_.size());
      roots_.push_back({placement});
    }
    const Clear clear = next.field.lock(placement);
    if ((clear.lines == 0 && node.field.locks_out(placement)) || !survives(next)) continue;
    next.earned += reward(weights_, piece, clear, depth_) + exposure(weights_, next.field);
    next.score = next.earned + evaluate(weights_, next.field, outlook);
    Result& result = roots_[next.root].result;
    result = std::max(result, Result{depth_ + 1, next.score});
    next_nodes_.offer(next);
  }
  return static_cast<int>(placements_.size());
}

/// Returns whether the game goes on after the node's last placement. If the next piece is unknown, any piece
/// must be able to spawn.
bool Beam::survives(const Node& node) const {
  const Field& field = node.field;
  if (field.stack.height() + field.risen <= spawn_row) return true;
  if (field.through_ceiling()) return false;
  const auto can_spawn = [&field](Tetromino piece) { return field.start_row(piece).has_value(); };
  const int falling = node.holding ? depth_ + 1 : depth_;
  if (falling < std::ssize(queue_)) return can_spawn(queue_[falling]);
  // Between them, these three cover every cell that a piece can spawn in.
  return std::ranges::all_of(std::array{Tetromino::i, Tetromino::o, Tetromino::j}, can_spawn);
}

void Beam::start_next_depth() {
  ++depth_;
  if (depth_ >= std::min(static_cast<int>(queue_.size()), deepest)) return;
  nodes_ = next_nodes_.take();
  was_full_ = was_full_ || std::ssize(nodes_) == width_;
}

}  // namespace minowell::planner
