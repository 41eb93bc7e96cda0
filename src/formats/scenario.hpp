#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/game.hpp"
#include "formats/rule_set.hpp"

namespace minowell {

/// Plays the scenario language of docs/scenarios.md on the engine, one line at a time.
class Scenario {
 public:
  /// Finds what follows `rules`, or throws a Fault.
  using Loader = std::function<RuleSet(const std::string& reference)>;

  Scenario(std::string file, Loader load) : place_{std::move(file)}, load_(std::move(load)) {}

  /// Returns the line's answer, if it has one. Throws a Fault that names the line.
  std::optional<std::string> run(std::string_view line);
  /// The current game, which starts now if it has not yet.
  Game& game();

 private:
  using Words = std::span<const std::string_view>;

  std::optional<std::string> obey(Words words);
  bool set_up(const std::string& command, Words arguments);
  void add_to_queue(Words pieces);
  void add_to_stack(Words rows);
  void take_fumen(Words arguments);
  void set_handling(Words settings);

  Place place_;
  Loader load_;
  std::optional<RuleSet> rule_set_;
  Setup setup_;
  std::optional<Game> game_;
};

}  // namespace minowell
