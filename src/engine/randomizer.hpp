#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/game_config.hpp"
#include "engine/random.hpp"

namespace minowell {

/// `Randomizer` supplies the pieces and their previews. It deals the configuration's queue first, and then
/// draws pieces by the rules' method.
class Randomizer {
 public:
  explicit Randomizer(const GameConfig& config);

  QueuedPiece take(const GameConfig& config);
  std::span<const QueuedPiece> upcoming() const { return upcoming_; }

  bool operator==(const Randomizer&) const = default;

 private:
  QueuedPiece draw(const GameConfig& config);
  PieceKind draw_kind(const RandomizerRules& rules);
  PieceKind draw_with_reroll(const RandomizerRules& rules);
  PieceKind draw_with_history(const RandomizerRules& rules);
  PieceKind any_of(const std::vector<PieceKind>& kinds) {
    return kinds[random_.below(static_cast<int>(kinds.size()))];
  }

  Random random_;
  std::size_t taken_from_queue_ = 0;
  /// This is always kept full, so that the number of previews does not change what a seed deals.
  std::array<QueuedPiece, max_previews> upcoming_{};
  std::array<PieceKind, max_pool> bag_{};
  int in_bag_ = 0;
  std::optional<PieceKind> last_kind_;
  /// These are the latest pieces, newest first.
  std::array<PieceKind, max_history> history_{};
};

}  // namespace minowell
