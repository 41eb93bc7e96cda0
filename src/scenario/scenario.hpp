#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/game.hpp"
#include "rules/rule_set.hpp"

namespace minowell {

/// `Scenario` plays the scenario language of docs/scenarios.md on the engine, one line at a time.
class Scenario {
 public:
  /// A loader finds the rule set that a `rules` line names, or throws an InputError.
  using Loader = std::function<RuleSet(const std::string& reference)>;

  Scenario(std::string file, Loader load) : place_{std::move(file)}, load_(std::move(load)) {}

  /// Returns the line's answer, if it has one. Throws an InputError that names the line.
  std::optional<std::string> run(std::string_view line);
  /// Returns the current game, and starts it if it has not yet begun.
  Game& game();

 private:
  using Words = std::span<const std::string_view>;

  std::optional<std::string> run_command(Words words);
  bool configure(const std::string& command, Words arguments);
  void add_to_queue(Words pieces);
  void add_to_stack(Words rows);
  void take_fumen(Words arguments);
  void set_handling(Words settings);

  Location place_;
  Loader load_;
  std::optional<RuleSet> rule_set_;
  GameConfig config_;
  std::optional<Game> game_;
};

}  // namespace minowell
