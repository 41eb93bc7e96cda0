#include "tuner_game.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "engine/random.hpp"
#include "planner/position.hpp"

namespace minowell::tuner {
namespace {

constexpr int safe_height = 12;

class Simulation {
 public:
  explicit Simulation(const Trial& trial)
      : trial_(trial),
        pieces_(trial.seed, Random::Stream::pieces),
        garbage_(trial.seed, Random::Stream::garbage) {
    position_.bag.emplace().set();
  }

  Outcome play(const Player& player) {
    for (int piece = 0; piece < trial_.pieces; ++piece) {
      refill_queue();
      if (!play_piece(player)) top_out();
      receive_attacks();
    }
    return outcome_;
  }

 private:
  void refill_queue() {
    constexpr std::size_t falling_and_previews = 6;
    while (position_.queue.size() < falling_and_previews) {
      const int piece = pieces_.below(7);
      if (position_.bag->test(piece)) position_.add_piece(static_cast<movegen::Tetromino>(piece));
    }
  }

  /// Plays one piece, and returns whether the player is still alive.
  bool play_piece(const Player& player) {
    const planner::Field field{.stack = position_.stack};
    if (!field.start_row(position_.queue.front())) return false;
    position_.garbage = std::reduce(waiting_.begin(), waiting_.end());
    const int excess = std::clamp(position_.stack.height() + position_.garbage - safe_height, 0, 10);
    outcome_.peril += excess * excess;

    planner::Position seen = position_;
    if (!trial_.shows_bag) seen.bag.reset();
    const movegen::Placement placement = player(seen).front();

    const Clear clear = position_.play(placement);
    outcome_.attack += planner::attack_of(clear);
    if (clear.lines == 0) {
      raise_garbage();
      return !field.locks_out(placement) && position_.stack.height() <= movegen::Stack::rows;
    }
    for (int lines = planner::attack_of(clear); lines > 0 && !waiting_.empty(); --lines) {
      if (--waiting_.front() == 0) waiting_.pop_front();
    }
    return true;
  }

  void raise_garbage() {
    for (int room = planner::garbage_cap; room > 0 && !waiting_.empty();) {
      const int rows = std::min(room, waiting_.front());
      const int hole = garbage_.below(movegen::Stack::width);
      for (int x = 0; x < movegen::Stack::width; ++x) {
        std::uint64_t& column = position_.stack.columns[x];
        column = column << rows | (x == hole ? 0 : (std::uint64_t{1} << rows) - 1);
      }
      room -= rows;
      waiting_.front() -= rows;
      if (waiting_.front() == 0) waiting_.pop_front();
    }
  }

  /// Imitates a strong opponent's attacks: mostly spins and quads, some small ones from combos, and often in
  /// runs.
  void receive_attacks() {
    constexpr std::array sizes{1, 1, 1, 2, 2, 4, 5, 5, 5, 7};
    constexpr int run_percent = 34;
    constexpr int lines_in_a_run = 5;
    under_attack_ = under_attack_ && garbage_.below(100) < run_percent;
    under_attack_ = under_attack_ || garbage_.below(100 * lines_in_a_run) < trial_.pressure;
    if (under_attack_) waiting_.push_back(sizes[garbage_.below(sizes.size())]);
  }

  void top_out() {
    ++outcome_.top_outs;
    position_ = {.queue = position_.queue, .bag = position_.bag};
    waiting_.clear();
  }

  Trial trial_;
  Random pieces_;
  Random garbage_;
  planner::Position position_;
  /// Each entry is the number of lines in an attack that has not yet risen.
  std::deque<int> waiting_;
  bool under_attack_ = false;
  Outcome outcome_;
};

}  // namespace

Outcome play(const Player& player, const Trial& trial) {
  return Simulation(trial).play(player);
}

}  // namespace minowell::tuner
