#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/cursor.hpp"
#include "app/wastebasket.hpp"
#include "play/context.hpp"

namespace minowell {

/// The saved set-ups of one rule set, and a way to a new one.
class DiagramsScreen : public Screen {
 public:
  DiagramsScreen(Context& context, std::shared_ptr<const RuleSet> set)
      : context_(context), set_(std::move(set)) {
    read();
  }

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_return() override { read(); }
  void pass(Millis time) override;
  view::View view() override;

 private:
  void read();
  void discard(const DiagramFolder::Entry& entry);
  Choices choices();
  std::optional<Wastebasket::Item> focused();

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
  /// The first is an empty one.
  std::vector<DiagramFolder::Entry> entries_ = std::vector<DiagramFolder::Entry>(1);
  Pending<std::vector<DiagramFolder::Entry>> coming_;
  Cursor cursor_{0};
  Wastebasket wastebasket_{context_, [this] { return focused(); }};
};

}  // namespace minowell
