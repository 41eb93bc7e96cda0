#pragma once

#include <optional>
#include <vector>

#include "app/cursor.hpp"
#include "app/wastebasket.hpp"
#include "play/context.hpp"

namespace minowell {

/// The games that were left unfinished, the latest first.
class ContinueScreen : public Screen {
 public:
  explicit ContinueScreen(Context& context) : context_(context), games_(context.archive.unfinished()) {}

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  view::View view() override;

 private:
  Choices choices();
  std::optional<Wastebasket::Item> focused();
  void take(const ShelvedGame& game);
  void discard(const ShelvedGame& game);
  std::vector<view::Block> aside(const ShelvedGame& game);

  Context& context_;
  std::vector<ShelvedGame> games_;
  Cursor cursor_{0};
  Wastebasket wastebasket_{context_, [this] { return focused(); }};
  /// The game that was shown last, and its well and figures, as it takes a replay to make them.
  std::shared_ptr<const Replay> shown_;
  std::vector<view::Block> position_;
};

}  // namespace minowell
