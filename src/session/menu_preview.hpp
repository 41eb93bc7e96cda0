#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bot/bot_player.hpp"
#include "present/style.hpp"
#include "session/services.hpp"

namespace minowell {

/// A well in the menu, where the bot plays the chosen rules for as long as someone seems to be there.
class MenuPreview {
 public:
  explicit MenuPreview(Services& services) : services_(services) {}

  /// Starts a game, unless it is of these rules already. With a level, that opponent plays it.
  void show(const std::shared_ptr<const RuleSet>& set, int level = 0);
  /// The player has done something, or has gone.
  void wake() { awake_for_ = time_awake; }
  void sleep() { awake_for_ = {}; }
  void apply_settings();

  void advance(Millis time);
  std::optional<Millis> next_wake() const;
  view::Board view() const;

 private:
  static constexpr Millis time_awake{30'000};

  bool playing() const { return awake_for_ > Millis::zero() && bots_ && style_->motion; }
  void start();

  Services& services_;
  std::shared_ptr<const RuleSet> set_;
  /// What each of its games starts on.
  std::vector<std::string> stack_;
  int level_ = 0;
  std::optional<Style> style_;
  std::optional<Recorder> recorder_;
  std::optional<bot::BotPlayers> bots_;
  Millis awake_for_ = time_awake;
  std::uint64_t games_ = 0;
};

}  // namespace minowell
