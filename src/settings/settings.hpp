#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_table.hpp"
#include "base/key.hpp"
#include "engine/game_config.hpp"
#include "engine/game_input.hpp"

// This header defines the player's settings and key bindings, with their defaults and limits.

namespace minowell {

/// A `Command` is anything that a key can be bound to. The engine's actions come first, in the order of
/// `Action`.
enum class Command : std::uint8_t {
  move_left,
  move_right,
  soft_drop,
  hard_drop,
  rotate_cw,
  rotate_ccw,
  rotate_180,
  hold,
  morph,
  pause,
  restart,
  leave,
  target
};

inline constexpr auto command_names = names<Command>("left", "right", "down", "drop", "cw", "ccw", "flip",
                                                     "hold", "morph", "pause", "restart", "leave", "target");
inline constexpr auto all_commands = command_names.values();

static_assert(ordinal(Command::morph) == ordinal(all_actions.back()));

constexpr Command command_for(Action action) {
  return static_cast<Command>(action);
}

constexpr std::optional<Action> action_of(Command command) {
  if (command > Command::morph) return std::nullopt;
  return static_cast<Action>(command);
}

enum class Setting : std::uint8_t {
  das,
  arr,
  sdf,
  das_cut,
  drop_guard,
  initial_rotation,
  initial_hold,
  soft_drop_first,
  // The second player's handling follows, in the same order.
  own_handling_2,
  das_2,
  arr_2,
  sdf_2,
  das_cut_2,
  drop_guard_2,
  initial_rotation_2,
  initial_hold_2,
  soft_drop_first_2,
  skin,
  ghost,
  ghost_opacity,
  grid,
  colour_blind,
  patterns,
  reduced_motion,
  effects,
  key_guide,
  terminal_background,
  effects_volume,
  music_volume,
  language,
  ask_to_restart,
  on_finesse_fault,
  touch_controls,
  touch_sensitivity,
  // The window writes these by itself, so they have no tab.
  window_width,
  window_height,
  window_x,
  window_y,
  window_maximised,
  full_screen,
};

/// Returns that seat's counterpart of a setting of the first player's handling.
constexpr Setting for_seat(Setting setting, Seat seat) {
  if (seat == Seat::first) return setting;
  return static_cast<Setting>(ordinal(setting) - ordinal(Setting::das) + ordinal(Setting::das_2));
}

/// A `SettingSpec` is one row of the table that drives the settings screen, the settings file and its
/// comments. Every value is held as a number: a flag is 0 or 1, and a choice is the index of its word.
struct SettingSpec {
  enum class Kind : std::uint8_t { milliseconds, factor, percent, pixels, flag, choice };

  Setting setting;
  /// The file keeps the setting under this TOML table and key. The table also decides its tab on the screen.
  std::string_view table;
  std::string_view key;
  Kind kind;
  std::string_view label;
  std::string_view help;
  int default_value = 0;
  int lowest = 0;
  int highest = 1;
  int step = 1;
  std::span<const std::string_view> words{};

  bool is_number() const { return kind != Kind::flag && kind != Kind::choice; }
};

std::span<const SettingSpec> setting_specs();
const SettingSpec& spec_of(Setting setting);

/// The settings for the ghost, the grid and the key guide take these values.
enum class Preference : std::uint8_t { automatic, on, off };

/// A finesse fault is always counted, and may do more. Each choice includes those before it.
enum class OnFinesseFault : std::uint8_t { count, alert, restart };

enum class TouchControls : std::uint8_t { buttons, gestures };

enum class Device : std::uint8_t { keyboard, controller, touch };

/// These are the touch keys, in the order of `Command`. A target is chosen by touching its board.
inline constexpr auto touch_keys = std::to_array<Key>(
    {"Touch Left", "Touch Right", "Touch Down", "Touch Drop", "Touch CW", "Touch CCW", "Touch 180",
     "Touch Hold", "Touch Morph", "Touch Pause", "Touch Restart", "Touch Leave"});

static_assert(touch_keys.size() == ordinal(Command::target));

/// `left` and `right` are for two players at one keyboard.
enum class KeySet : std::uint8_t { keyboard, controller, left, right };

inline constexpr auto key_set_tables = names<KeySet>("keys", "buttons", "player1", "player2");

constexpr bool is_for_two(KeySet set) {
  return set == KeySet::left || set == KeySet::right;
}

/// Returns the other player's set, for a set that is one of two.
constexpr KeySet other_side(KeySet set) {
  return set == KeySet::left ? KeySet::right : KeySet::left;
}

constexpr Device device_of(KeySet set) {
  return set == KeySet::controller ? Device::controller : Device::keyboard;
}

/// Returns the commands that a key set binds. The sets for two players have only the moves, and their key for
/// hold also morphs.
inline std::span<const Command> commands_of(KeySet set) {
  return std::span(all_commands)
      .first(is_for_two(set) ? static_cast<std::size_t>(Command::morph) : all_commands.size());
}

inline Device device_of(Key key) {
  if (key.is_touch()) return Device::touch;
  return key.name().starts_with("Pad ") || key.name().starts_with("Stick ") ? Device::controller
                                                                            : Device::keyboard;
}

inline constexpr int max_keys_per_command = 6;

/// Returns the keys that a command has until the player changes them.
std::vector<Key> default_keys(KeySet set, Command command);

/// `OnlineSettings` keeps what the player last typed for online play. Both are empty at first.
struct OnlineSettings {
  std::string name{};
  /// This is the address of the server on which they make rooms.
  std::string server{};

  bool operator==(const OnlineSettings&) const = default;
};

class Settings {
 public:
  Settings();

  int operator[](Setting setting) const { return values_.at(setting); }
  bool on(Setting setting) const { return values_.at(setting) != 0; }
  /// Sets a value, clamped to the setting's range.
  void set(Setting setting, int value);

  const std::vector<Key>& keys(KeySet set, Command command) const { return keys_.at({set, command}); }
  void bind(KeySet set, Command command, std::vector<Key> keys) { keys_[{set, command}] = std::move(keys); }
  /// Returns the other commands that this key conflicts with. Hold and morph may share a key, but two players
  /// may not share any.
  std::vector<Command> conflicts(KeySet set, Command command, Key key) const;
  /// Unbinds the key from all the commands that it conflicts with, including the other player's.
  void resolve_conflicts(KeySet set, Command command, Key key);

  /// Returns whether the player has chosen the skin that they supply themselves. No rule file can name it.
  bool wants_own_skin() const { return (*this)[Setting::skin] == spec_of(Setting::skin).highest; }

  /// Returns these settings with the other's value wherever these have the default. The window's size and
  /// place belong to one screen, and are left out.
  Settings filled_in_from(const Settings& other) const;

  /// Returns these settings with the second player's handling as it is in effect, which may be the first's.
  Settings as_in_effect() const;
  /// The second seat has a handling of its own if its player has asked for one.
  Handling handling(Seat seat = Seat::first) const;

  bool operator==(const Settings&) const = default;

  OnlineSettings online;

 private:
  std::map<Setting, int> values_;
  std::map<std::pair<KeySet, Command>, std::vector<Key>> keys_;
};

}  // namespace minowell
