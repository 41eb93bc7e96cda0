#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/context.hpp"

namespace minowell {

/// `Arrivals` opens what comes from outside the game: a replay, a rule file or a backup that was dropped or
/// picked, and a link. It reads them on the workers, and a failure becomes a warning.
class Arrivals {
 public:
  explicit Arrivals(Context& context) : context_(context) {}

  void open_file(const std::filesystem::path& file);
  void open_link(const std::string& text);

  /// An `Arrival` is the screen that a replay or a link leads to. It has its link if following that again
  /// does no harm, as it would by starting a second game.
  struct Arrival {
    Destination destination;
    std::string link{};
  };
  /// Returns the latest arrival, once it has been read.
  std::optional<Arrival> take_arrival();
  /// Tells the player of a rule file or a backup that has been added since the last call, and returns whether
  /// there was one.
  bool announce_additions();

 private:
  Context& context_;
  Pending<std::optional<Arrival>> arrival_;
  Pending<std::optional<RuleSet>> rule_set_;
  Pending<std::optional<Restored>> restored_;
};

}  // namespace minowell
