#pragma once

#include <memory>
#include <vector>

#include "app/cursor.hpp"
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
  void on_click(const Click& click) override { cursor_.on_click(click, choices()); }
  void on_return() override { read(); }
  view::View view() override;

 private:
  void read();
  Choices choices();

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
  /// The first is an empty one.
  std::vector<SavedDiagram> saved_;
  Cursor cursor_{0};
};

}  // namespace minowell
