#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cursor.hpp"
#include "play/context.hpp"

namespace minowell {

/// The list of commands with their keys or buttons, and the wait for one to be pressed.
class KeyEditor {
 public:
  explicit KeyEditor(Context& context) : context_(context) {}

  /// One for each command, and then the reset.
  Choices choices(KeySet set);
  /// What to say under the list while the cursor is on that line.
  view::Note note(KeySet set, int line) const;

  bool waiting() const { return wait_ || resetting_; }
  std::optional<Millis> patience() const { return wait_ ? std::optional(wait_->left) : std::nullopt; }
  void on_key(const KeyInput& input);
  /// Says whether it was for the question about a reset.
  bool on_click(const Click& click) { return resetting_ && answer_.on_click(click, answers()); }
  void pass(Millis time);
  void cancel();
  void forget_refusal() { refusal_.clear(); }
  std::optional<view::Dialog> dialog();
  /// While it is waiting.
  std::vector<view::Hint> hints() const;

 private:
  struct Wait {
    KeySet set;
    Command command;
    /// A controller has no button to spare for cancelling, so the wait also ends by itself.
    Millis left{5000};
  };

  std::string problem(KeySet set, Command command) const;
  /// Says why that key cannot be bound, and is empty if it can.
  std::string why_not(Key key, KeySet set) const;
  Choices answers();
  void reset();

  Context& context_;
  std::optional<Wait> wait_;
  std::optional<KeySet> resetting_;
  std::string refusal_;
  Cursor answer_{2};
};

}  // namespace minowell
