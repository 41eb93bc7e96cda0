#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "ui/dialogs.hpp"

namespace minowell {

/// `KeyEditor` is the part of the settings screen that rebinds keys and buttons. It lists each command with
/// its keys, and when the player chooses a command, it waits for the key to bind or unbind.
class KeyEditor {
 public:
  explicit KeyEditor(Context& context) : context_(context) {}

  /// Returns a menu entry for each command, followed by "Reset all".
  MenuEntries entries(KeySet set);
  /// Returns the note to show under the list while the cursor is on the entry at `index`.
  view::Note note(KeySet set, int index) const;

  bool waiting() const { return capture_ || dialogs_.open(); }
  std::optional<Millis> next_wake() const { return capture_ ? std::optional(capture_->left) : std::nullopt; }
  void on_key(const KeyInput& input);
  /// Passes a click to the question about a reset, and returns false if that is not open.
  bool on_click(const Click& click);
  void advance(Millis time);
  void cancel();
  void forget_refusal() { refusal_.clear(); }
  /// Puts the request for a key, or the question about a reset, over the view.
  void show_over(view::View& view) const;

 private:
  /// A `Capture` is in progress while the editor waits for a key to bind to the command.
  struct Capture {
    KeySet set;
    Command command;
    /// A controller has no button to spare for cancelling, so the wait also ends by itself.
    Millis left{5000};
  };

  /// Describes a clash with another command, or the lack of any key. The text is empty if all is well.
  std::string binding_problem(KeySet set, Command command) const;
  /// Returns the reason why the key cannot be bound, or an empty string if it can.
  std::string refusal_for(Key key, KeySet set) const;
  Question ask_to_reset(KeySet set);
  void reset(KeySet set);

  Context& context_;
  std::optional<Capture> capture_;
  /// The note under the list shows why the last key was refused, until the next press or click.
  std::string refusal_;
  DialogStack dialogs_;
};

}  // namespace minowell
