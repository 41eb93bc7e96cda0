#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bot/crew.hpp"
#include "play/context.hpp"
#include "view/style.hpp"

namespace minowell {

/// A well in the menu, where the bot plays the chosen rules for as long as someone seems to be there.
class Preview {
 public:
  explicit Preview(Context& context) : context_(context) {}

  /// Starts a game, unless it is of these rules already. With a level, that opponent plays it.
  void show(const std::shared_ptr<const RuleSet>& set, int level = 0);
  /// The player has done something, or has gone.
  void stir() { awake_for_ = time_awake; }
  void rest() { awake_for_ = {}; }
  void follow_settings();

  void pass(Millis time);
  std::optional<Millis> patience() const;
  view::Well view() const;

 private:
  static constexpr Millis time_awake{30'000};

  bool playing() const { return awake_for_ > Millis::zero() && crew_ && style_->motion; }
  void start();

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
  /// What each of its games starts on.
  std::vector<std::string> stack_;
  int level_ = 0;
  std::optional<Style> style_;
  std::optional<Recorder> recorder_;
  std::optional<bot::Crew> crew_;
  Millis awake_for_ = time_awake;
  std::uint64_t games_ = 0;
};

}  // namespace minowell
