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

  /// Returns the screen that a replay or a link leads to, once it has been read.
  std::optional<Destination> take_destination();
  /// Tells the player of a rule file or a backup that has been added since the last call, and returns whether
  /// there was one.
  bool announce_additions();

 private:
  Context& context_;
  Pending<std::optional<Destination>> destination_;
  Pending<std::optional<RuleSet>> rule_set_;
  Pending<std::optional<Restored>> restored_;
};

}  // namespace minowell
