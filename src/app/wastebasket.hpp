#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/cursor.hpp"
#include "play/context.hpp"

namespace minowell {

/// Lets the player throw away a line of a list, once they have been asked.
class Wastebasket {
 public:
  struct Item {
    std::string question;
    std::string name;
    std::function<void()> discard;
  };

  /// `focused` gives what the list's cursor is on, if that can be thrown away.
  Wastebasket(Context& context, std::function<std::optional<Item>()> focused)
      : context_(context), focused_(std::move(focused)) {}

  /// These say whether the input was for it, and not for the list.
  bool on_key(const KeyInput& input);
  bool on_click(const Click& click);

  /// The list's page, with the hints and any question.
  view::View around(view::Page page);

 private:
  Choices answers();

  Context& context_;
  std::function<std::optional<Item>()> focused_;
  std::optional<Item> asking_;
  Cursor answer_{1};
};

}  // namespace minowell
