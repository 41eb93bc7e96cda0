#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/finesse.hpp"
#include "base/language.hpp"
#include "ui/bindings.hpp"
#include "ui/input_state.hpp"
#include "view/stage.hpp"

// A screen declares its shortcuts, and makes the prompts for all of its keys, with the types in this header.
namespace minowell {

/// A shortcut is a key that one screen handles itself. The screen lists its shortcuts in one table, from
/// which both `use_shortcut` and `KeyGuide::legend` work, so the legend cannot disagree with the keys.
struct Shortcut {
  /// Any of these keys and buttons triggers the shortcut. The legend shows the first one that the device in
  /// use has.
  std::vector<Key> keys;
  /// The legend leaves out a shortcut that has no label. Neighbours with the same label share one key cap.
  std::string label;
  std::function<void()> use;
  /// Holding the key down repeats the shortcut.
  bool repeats = false;
  /// If a cap is given, the legend shows it in place of the key's name.
  std::string cap{};
};

using Shortcuts = std::vector<Shortcut>;

/// Runs the shortcut for the input's key if that was pressed, and returns whether the key has a shortcut at
/// all.
bool use_shortcut(const Shortcuts& shortcuts, const KeyInput& input);

/// The key guide makes the prompts that tell the player which key does what. It always works from the live
/// bindings, the keyboard's layout and the device in use.
class KeyGuide {
 public:
  KeyGuide(const Translator& translator, const InputState& input) : tr_(translator), input_(input) {}

  const Translator& translator() const { return tr_; }
  /// Returns what to print on the cap of a key or a button.
  std::string key_label(Key key) const;

  /// Makes a prompt that shows related menu keys, such as Up and Down, on one cap.
  view::Prompt prompt(std::initializer_list<Key> keys, std::string label) const;
  view::Prompt prompt(const Bindings& bindings, Command command, std::string label) const;
  /// Shows the way out of a game. A controller has no button for leaving, so there it shows the pause button.
  view::Prompt leave(const Bindings& bindings, std::string label) const;

  // These prompts say what the arrows, Enter and Esc do in nearly every menu.
  view::Prompt choose() const { return prompt({"Up", "Down"}, tr("Choose")); }
  view::Prompt change() const { return prompt({"Left", "Right"}, tr("Change")); }
  view::Prompt confirm() const { return prompt({"Enter"}, tr("Confirm")); }
  view::Prompt back() const { return prompt({"Esc"}, tr("Back")); }
  std::vector<view::Prompt> menu() const { return {choose(), confirm(), back()}; }

  /// Makes a prompt for each of the commands that has a key. There must be at least one command.
  std::vector<view::Prompt> game(const Bindings& bindings, const std::vector<Command>& commands) const;
  /// Makes the prompts for a game that one player has alone, apart from the way out of it.
  std::vector<view::Prompt> solo(const Bindings& bindings) const;
  /// Makes the prompts for the commands that act on a piece, with the drops early, in case not all fit.
  std::vector<view::Prompt> moves(const Bindings& bindings) const;
  /// Makes the prompts for a match, whose boards leave room for only one line of them.
  std::vector<view::Prompt> versus(const Bindings& bindings, bool aims) const;
  /// Makes a keycap for each key of a sequence, and then for the one that locks the piece.
  std::vector<view::Prompt> sequence(const Bindings& bindings, const Rules& rules,
                                     std::vector<FinesseKey> keys) const;
  std::vector<view::Prompt> legend(const Shortcuts& shortcuts) const;

 private:
  std::string tr(std::string_view english) const { return tr_(english); }
  bool device_has(Key key) const;

  const Translator& tr_;
  const InputState& input_;
};

}  // namespace minowell
