#include "planner/beam.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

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

Beam::Beam(Model model, const Position& position, const Weights& weights, int width,
           std::optional<movegen::Placement> only)
    : model_(std::move(model)), weights_(weights), width_(width), only_(only), next_nodes_(width) {
  if (position.queue.empty()) return;
  queue_.assign(position.queue.begin() + (position.hold ? 0 : 1), position.queue.end());
  waits_for_t_ = waits_for_t(queue_, wait_beyond_queue(position));

  const Node start{.field = model_.field_of(position),
                   .spare = position.hold.value_or(position.queue.front()),
                   .holding = position.hold.has_value()};
  const Tetromino falling = position.queue.front();
  expand(start, falling, model_.commits_at_spawn() ? position.falling : std::nullopt);
  if (model_.rules().moves.hold && position.may_hold && !queue_.empty() && start.spare != queue_.front())
    expand(start, start.holding ? start.spare : queue_.front());
  start_next_depth();
}

int Beam::step() {
  const Node node = nodes_.back();
  nodes_.pop_back();
  int positions = expand(node, node.spare);
  if (model_.rules().moves.hold && queue_[depth_] != node.spare) positions += expand(node, queue_[depth_]);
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

/// Tries every placement of `piece`, which is the node's spare or the next of the queue. The piece starts
/// from `falling` if that is given, and otherwise spawns. Returns how many placements there were.
int Beam::expand(const Node& node, Tetromino piece, const std::optional<Piece>& falling) {
  placements_.clear();
  if (falling) {
    model_.generate(node.field, *falling, placements_);
  } else {
    model_.generate(node.field, piece, placements_);
  }
  if (depth_ == 0 && only_) placements_.assign(only_->piece == piece ? 1 : 0, *only_);

  Node before = node;
  if (piece != node.spare) {
    before.holding = true;
  } else if (depth_ < std::ssize(queue_)) {
    before.spare = queue_[depth_];
  }
  Outlook outlook{before.spare, waits_for_t_[depth_ + 1]};
  for (const movegen::Placement placement : placements_) {
    Node next = before;
    if (depth_ == 0) {
      next.root = static_cast<int>(roots_.size());
      roots_.push_back({placement});
    }
    const Lock lock = model_.lock(next.field, placement);
    if ((lock.clear.lines == 0 && model_.locks_out(node.field, placement)) || !survives(next)) continue;
    next.earned += reward(weights_, piece, lock, depth_) + exposure(weights_, next.field);
    outlook.surge = model_.surge_of(next.field);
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
  if (model_.is_below_spawn(field)) return true;
  if (model_.is_through_ceiling(field)) return false;
  const auto can_spawn = [&](Tetromino piece) { return model_.spawned(field, piece).has_value(); };
  const int falling = node.holding ? depth_ + 1 : depth_;
  if (falling < std::ssize(queue_)) return can_spawn(queue_[falling]);
  return std::ranges::all_of(first_values<Tetromino>(movegen::tetromino_letters.size()), can_spawn);
}

void Beam::start_next_depth() {
  ++depth_;
  // With hold, the last spare is not played, because the piece that could be played in its place is unknown.
  const int known = static_cast<int>(queue_.size()) + (model_.rules().moves.hold ? 0 : 1);
  if (depth_ >= std::min(known, deepest)) return;
  nodes_ = next_nodes_.take();
  was_full_ = was_full_ || std::ssize(nodes_) == width_;
}

}  // namespace minowell::planner
