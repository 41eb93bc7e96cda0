// This program tunes the planner's weights and trains its networks by self-play, and measures the result. See
// docs/planner.md.
#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <exception>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "planner/planner.hpp"
#include "planner/style.hpp"
#include "planner/value_network.hpp"
#include "rules/rule_set.hpp"
#include "tuner_game.hpp"
#include "tuner_spsa.hpp"
#include "tuner_training.hpp"
#include "tuner_weights.hpp"

namespace minowell::tuner {
namespace {

constexpr std::string_view usage = R"(usage: tuner tune RULES ROUNDS WIDTH FIRST_SEED
       tuner spar RULES ROUNDS WIDTH FIRST_SEED
       tuner train RULES ROUNDS SEED FILE
       tuner measure RULES GAMES POSITIONS PRESSURE
       tuner measure-without-bag RULES GAMES POSITIONS PRESSURE
)";

/// Plays games of 1,000 pieces with the seeds 1, 2, 3 and so on, and prints how well the planner did.
void measure(const Shared<Rules>& rules, int games, int positions, int pressure, bool shows_bag) {
  constexpr int pieces = 1000;
  const planner::Weights weights = planner::strongest_weights_for(*rules);
  planner::Planner planner(planner::Model(rules), {}, weights);
  const Player player = [&](const planner::Model& model, const planner::Position& position) {
    planner = planner::Planner(model, position, weights, &planner);
    planner.think(positions);
    return planner.suggestions();
  };
  double sum = 0;
  double squares = 0;
  int top_outs = 0;
  for (int game = 1; game <= games; ++game) {
    const Outcome outcome =
        play(rules, weights, player, {static_cast<std::uint64_t>(game), pieces, pressure, shows_bag});
    const double attack = static_cast<double>(outcome.attack) / pieces;
    sum += attack;
    squares += attack * attack;
    top_outs += outcome.top_outs;
  }
  const double deviation = games > 1 ? std::sqrt((squares - sum * sum / games) / (games - 1)) : 0;
  const double milliseconds = 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  fmt::print("attack per piece {:.3f}, standard deviation {:.3f}, top-outs {}, {:.2f} ms a move\n",
             sum / games, deviation, top_outs, milliseconds / games / pieces);
}

/// Trains the network in a file further, or a new one if there is no such file.
void train_file(const Shared<Rules>& rules, int rounds, int seed, const std::string& path) {
  std::ifstream in(path, std::ios::binary);
  const std::string network = in ? std::string(std::istreambuf_iterator<char>(in), {}) : untrained_network();
  if (network.size() != planner::ValueNetwork::size_in_bytes) {
    throw std::runtime_error(fmt::format("{} is not a network: it has {} bytes, and not {}\n", path,
                                         network.size(), planner::ValueNetwork::size_in_bytes));
  }
  const std::string trained = train(rules, network, rounds, seed);
  if (!(std::ofstream(path, std::ios::binary) << trained << std::flush))
    throw std::runtime_error(fmt::format("{} cannot be written\n", path));
}

/// Returns the values of those words that are whole numbers and not negative.
std::vector<int> counts_in(std::span<const std::string_view> words) {
  std::vector<int> counts;
  for (const std::string_view word : words) {
    int count = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
    if (error == std::errc{} && end == word.data() + word.size() && count >= 0) counts.push_back(count);
  }
  return counts;
}

Shared<Rules> built_in_rules(const std::string& name) {
  const auto open = [](const std::string& wanted) {
    const std::optional<RuleSource> source = built_in_rule_source(wanted);
    if (!source) throw std::runtime_error(fmt::format("there are no built-in rules called {}\n", wanted));
    return *source;
  };
  const RuleSet set =
      read_rule_set({open(name), [&](const std::string& base, const auto&) { return open(base); }});
  if (!planner::Model::can_describe(*set.rules))
    throw std::runtime_error(fmt::format("the planner cannot play {}\n", name));
  return set.rules;
}

/// Runs the command that the words give. Returns false if they are not a valid command.
bool run(std::span<const std::string_view> words) {
  const std::vector<int> counts = counts_in(words);
  if (words.size() != 5 || counts.size() != (words[0] == "train" ? 2 : 3) || counts[0] == 0) return false;
  const Shared<Rules> rules = built_in_rules(std::string(words[1]));
  if (words[0] == "train") {
    train_file(rules, counts[0], counts[1], std::string(words[4]));
    return true;
  }
  if ((words[0] == "tune" || words[0] == "spar") && counts[1] > 0) {
    const Schedule schedule{words[0] == "tune" ? Contest::trials : Contest::duels, counts[0], counts[1],
                            static_cast<std::uint64_t>(counts[2])};
    const std::string command =
        fmt::format("tuner {} {} {} {} {}", words[0], words[1], counts[0], counts[1], counts[2]);
    fmt::print("{}", header_for(planner::style_for(*rules), tune(rules, schedule), command));
    return true;
  }
  if (words[0] != "measure" && words[0] != "measure-without-bag") return false;
  measure(rules, counts[0], counts[1], counts[2], words[0] == "measure");
  return true;
}

}  // namespace
}  // namespace minowell::tuner

int main(int argc, char** argv) try {
  if (minowell::tuner::run(std::vector<std::string_view>(argv + 1, argv + argc))) return 0;
  fmt::print(stderr, "{}", minowell::tuner::usage);
  return 2;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
