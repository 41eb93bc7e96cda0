#include "tuner_game.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include "engine/attack.hpp"
#include "engine/random.hpp"
#include "engine/randomizer.hpp"
#include "planner/planner.hpp"

namespace minowell::tuner {
namespace {

constexpr int safe_height = 12;

class Simulation {
 public:
  Simulation(const Shared<Rules>& rules, const planner::Weights& weights, const Trial& trial)
      : config_{.rules = rules, .seed = trial.seed},
        model_(rules, rules->levels.last, {}),
        weights_(weights),
        trial_(trial),
        randomizer_(config_),
        garbage_(trial.seed, Random::Stream::garbage) {
    if (rules->randomizer.method == RandomizerRules::Method::bag) position_.bag.emplace().set();
  }

  /// Plays one piece, and returns what is left of its attacks after cancelling.
  Attacks take_turn(const Player& player) {
    ++outcome_.pieces;
    sent_ = {};
    if (!play_piece(player)) top_out();
    receive_pressure();
    return sent_;
  }

  void receive(const Attacks& attacks) { waiting_.insert(waiting_.end(), attacks.begin(), attacks.end()); }

  /// A surge that is still charged counts as attack, since a longer game would send it.
  Outcome outcome() const {
    Outcome outcome = outcome_;
    outcome.attack += model_.surge_of(model_.field_of(position_));
    return outcome;
  }

 private:
  void refill_queue(int size) {
    while (std::ssize(position_.queue) < size) {
      const char letter = model_.rules().letter(randomizer_.take(config_).kind);
      position_.add_piece(movegen::tetromino_of(letter).value());
    }
  }

  /// Spawns a piece, and returns whether it fits. Its initial rotation is chosen before the last preview
  /// shows.
  bool spawn() {
    const int previews = model_.rules().randomizer.previews;
    refill_queue(previews);
    const std::optional<Rotation> rotation = planner::best_initial_rotation(model_, position_, weights_);
    refill_queue(previews + 1);
    position_.falling = model_.spawned(model_.field_of(position_), position_.queue.front(), rotation);
    return position_.falling.has_value();
  }

  /// Plays one piece, and returns whether the player is still alive.
  bool play_piece(const Player& player) {
    if (!spawn()) return false;
    position_.garbage = std::reduce(waiting_.begin(), waiting_.end());
    const int excess = std::clamp(position_.stack.height() + position_.garbage - safe_height, 0, 10);
    outcome_.peril += excess * excess;

    planner::Position seen = position_;
    if (!trial_.shows_bag) seen.bag.reset();
    const movegen::Placement placement = player(model_, seen).front();

    const planner::Lock lock = model_.play(position_, placement);
    outcome_.attack += lock.attack;
    if (lock.clear.lines == 0) {
      raise_garbage();
      return !model_.locks_out({}, placement) && position_.stack.height() <= model_.rules().board.rows();
    }
    for (int lines : attacks_of(model_.rules().attack, lock.clear)) {
      for (; lines > 0 && !waiting_.empty(); --lines) {
        if (--waiting_.front() == 0) waiting_.pop_front();
      }
      sent_.add(lines);
    }
    return true;
  }

  void raise_garbage() {
    for (int room = std::min(model_.rules().attack.cap, model_.rules().board.height);
         room > 0 && !waiting_.empty();) {
      const int rows = std::min(room, waiting_.front());
      position_.stack.raise(rows, garbage_.below(movegen::Stack::width));
      position_.garbage_rows += rows;
      room -= rows;
      waiting_.front() -= rows;
      if (waiting_.front() == 0) waiting_.pop_front();
    }
  }

  /// Imitates a strong opponent's attacks: mostly spins and quads, some small ones from combos, and often in
  /// runs.
  void receive_pressure() {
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

  GameConfig config_;
  planner::Model model_;
  planner::Weights weights_;
  Trial trial_;
  Randomizer randomizer_;
  Random garbage_;
  planner::Position position_;
  /// Each entry is the number of lines in an attack that has not yet risen.
  std::deque<int> waiting_;
  Attacks sent_;
  bool under_attack_ = false;
  Outcome outcome_;
};

}  // namespace

Player beam_player(const planner::Weights& weights, int width) {
  return [=](const planner::Model& model, const planner::Position& position) {
    planner::Beam beam(model, position, weights, width);
    while (!beam.finished()) beam.step();
    return beam.ranking();
  };
}

Outcome play(const Shared<Rules>& rules, const planner::Weights& weights, const Player& player,
             const Trial& trial) {
  Simulation game(rules, weights, trial);
  for (int piece = 0; piece < trial.pieces; ++piece) game.take_turn(player);
  return game.outcome();
}

std::array<Outcome, 2> duel(const Shared<Rules>& rules, const std::array<planner::Weights, 2>& weights,
                            int width, const Trial& trial) {
  std::array games{Simulation(rules, weights[0], trial), Simulation(rules, weights[1], trial)};
  const std::array players{beam_player(weights[0], width), beam_player(weights[1], width)};
  for (int piece = 0; piece < trial.pieces; ++piece) {
    games[1].receive(games[0].take_turn(players[0]));
    games[0].receive(games[1].take_turn(players[1]));
  }
  return {games[0].outcome(), games[1].outcome()};
}

}  // namespace minowell::tuner
