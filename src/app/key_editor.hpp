#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "ui/dialogs.hpp"

namespace minowell {

/// The list of commands with their keys or buttons, and the wait for one to be pressed.
class KeyEditor {
 public:
  explicit KeyEditor(Context& context) : context_(context) {}

  /// One for each command, and then the reset.
  MenuEntries entries(KeySet set);
  /// What to say under the list while the cursor is on that line.
  view::Note note(KeySet set, int line) const;

  bool waiting() const { return wait_ || dialogs_.open(); }
  std::optional<Millis> next_wake() const { return wait_ ? std::optional(wait_->left) : std::nullopt; }
  void on_key(const KeyInput& input);
  /// Says whether it was for the question about a reset.
  bool on_click(const Click& click);
  void advance(Millis time);
  void cancel();
  void forget_refusal() { refusal_.clear(); }
  /// Puts the wait for a key, or the question about a reset, over the view.
  void show_over(view::View& view) const;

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
  Question ask_to_reset(KeySet set);
  void reset(KeySet set);

  Context& context_;
  std::optional<Wait> wait_;

  std::string refusal_;
  DialogStack dialogs_;
};

}  // namespace minowell
