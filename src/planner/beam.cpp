#include "planner/beam.hpp"

#include <algorithm>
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

Beam::Beam(WithoutNodes /*tag*/, Model model, const Position& position, const Weights& weights, int width)
    : model_(std::move(model)), weights_(weights), width_(width), next_nodes_(width) {
  if (position.queue.empty()) return;
  queue_.assign(position.queue.begin() + (position.hold ? 0 : 1), position.queue.end());
  waits_for_t_ = waits_for_t(queue_, wait_beyond_queue(position));
  start_ = {.field = model_.field_of(position),
            .spare = position.hold.value_or(position.queue.front()),
            .holding = position.hold.has_value(),
            .opponent_height = position.opponent_height};
}

Beam::Beam(Model model, const Position& position, const Weights& weights, int width,
           std::optional<movegen::Placement> only)
    : Beam(WithoutNodes{}, std::move(model), position, weights, width) {
  if (position.queue.empty()) return;
  only_ = only;
  const Tetromino falling = position.queue.front();
  expand(start_, falling, model_.commits_at_spawn() ? position.falling : std::nullopt);
  if (model_.rules().moves.hold && position.may_hold && !queue_.empty() && start_.spare != queue_.front())
    expand(start_, start_.holding ? start_.spare : queue_.front());
  start_next_depth();
}

void Beam::consider(const Line& line) {
  if (finished() || line.size() <= depth_ || line.size() > longest_line()) return;
  const auto root = std::ranges::find(roots_, line.front());
  if (root == roots_.end()) return;
  Node node = start_;
  node.root = static_cast<int>(root - roots_.begin());
  for (const movegen::Placement placement : line) {
    if (node.line.size() > 0 && !may_play(node, placement)) return;
    node = about_to_play(node, placement.piece);
    if (!place(node, placement)) return;
    node.line.push_back(placement);
  }
  considered_.push_back(node);
}

Beam Beam::continued(const Position& longer, int width) const {
  Beam beam(WithoutNodes{}, model_, longer, weights_, width);
  beam.depth_ = depth_;
  beam.roots_ = roots_;
  beam.results_ = results_;
  if (depth_ >= Line::longest) return beam;
  beam.nodes_.assign(leaves_.end() - std::min<std::ptrdiff_t>(width, std::ssize(leaves_)), leaves_.end());
  // Without hold, a leaf has played its last spare, and has had no piece to replace it with.
  if (!model_.rules().moves.hold)
    for (Node& node : beam.nodes_) node.spare = beam.queue_[queue_.size()];
  return beam;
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
  return ranked(roots_, [this](int root) { return results_[root]; });
}

std::optional<int> Beam::best_score() const {
  return leaves_.empty() ? std::nullopt : std::optional(leaves_.back().score);
}

/// Returns how many placements deep the search goes. With hold, it leaves the last known piece unplayed,
/// because the piece that could be played in its place is unknown.
int Beam::longest_line() const {
  return std::min(static_cast<int>(queue_.size()) + (model_.rules().moves.hold ? 0 : 1), Line::longest);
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

  const Node before = about_to_play(node, piece);
  Node next = before;
  for (const movegen::Placement placement : placements_) {
    if (depth_ == 0) {
      next.root = static_cast<int>(roots_.size());
      roots_.push_back(placement);
      results_.emplace_back();
    }
    next.field = before.field;
    next.earned = before.earned;
    next.opponent_height = before.opponent_height;
    if (!place(next, placement)) continue;
    note_result(next, depth_ + 1);
    // Most nodes are too poor to keep, and those are never copied whole.
    if (!next_nodes_.has_room_for(next.score)) continue;
    Node kept = next;
    kept.line.push_back(placement);
    next_nodes_.offer(kept);
  }
  return static_cast<int>(placements_.size());
}

bool Beam::may_play(const Node& node, movegen::Placement placement) {
  const bool by_hold = model_.rules().moves.hold && placement.piece == queue_[node.line.size()];
  if (placement.piece != node.spare && !by_hold) return false;
  placements_.clear();
  model_.generate(node.field, placement.piece, placements_);
  return std::ranges::find(placements_, placement) != placements_.end();
}

/// Returns the node with the spare that it has left once it has taken `piece`.
Node Beam::about_to_play(const Node& node, Tetromino piece) const {
  Node before = node;
  if (piece != node.spare) {
    before.holding = true;
  } else if (node.line.size() < std::ssize(queue_)) {
    before.spare = queue_[node.line.size()];
  }
  return before;
}

/// Locks the piece and scores the node, but does not add to its line. Returns false if that loses the game.
bool Beam::place(Node& node, movegen::Placement placement) const {
  const int depth = node.line.size();
  const bool locks_out = model_.locks_out(node.field, placement);
  const Lock lock = model_.lock(node.field, placement);
  if ((lock.clear.lines == 0 && locks_out) || !survives(node)) return false;
  node.earned += reward(weights_, placement.piece, lock, depth) + exposure(weights_, node.field);
  if (node.opponent_height) {
    node.earned += reward_in_a_match(weights_, lock, *node.opponent_height);
    // An opponent in trouble digs about a row for each piece.
    *node.opponent_height += lock.sent() - 1;
  }
  const Outlook outlook{node.spare, waits_for_t_[depth + 1], model_.surge_of(node.field)};
  node.score = node.earned + evaluate(weights_, node.field, outlook);
  return true;
}

/// Returns whether the game goes on after the node's last placement. If the next piece is unknown, any piece
/// must be able to spawn.
bool Beam::survives(const Node& node) const {
  const Field& field = node.field;
  if (model_.is_below_spawn(field)) return true;
  if (model_.is_through_ceiling(field)) return false;
  const auto can_spawn = [&](Tetromino piece) { return model_.spawned(field, piece).has_value(); };
  const int falling = node.line.size() + (node.holding ? 1 : 0);
  if (falling < std::ssize(queue_)) return can_spawn(queue_[falling]);
  return std::ranges::all_of(first_values<Tetromino>(movegen::tetromino_letters.size()), can_spawn);
}

void Beam::note_result(const Node& node, int depth) {
  Result& result = results_[node.root];
  result = std::max(result, Result{depth, node.score});
}

void Beam::start_next_depth() {
  while (nodes_.empty()) {
    ++depth_;
    for (const Node& node : considered_) {
      if (node.line.size() != depth_) continue;
      note_result(node, depth_);
      next_nodes_.offer(node);
    }
    if (depth_ >= longest_line()) {
      leaves_ = next_nodes_.take();
      return;
    }
    nodes_ = next_nodes_.take();
  }
  was_full_ = was_full_ || std::ssize(nodes_) == width_;
}

}  // namespace minowell::planner
