#include "settings/settings.hpp"

#include <algorithm>

#include "base/language.hpp"
#include "rules/rule_set.hpp"

namespace minowell {
namespace {

/// Returns "auto", followed by the names.
template <class Enum, std::size_t size>
constexpr std::array<std::string_view, size + 1> auto_or(const EnumNames<Enum, size>& names) {
  std::array<std::string_view, size + 1> words{"auto"};
  std::ranges::copy(names.entries, words.begin() + 1);
  return words;
}

constexpr auto preference_words = names<Preference>("auto", "on", "off").entries;
constexpr auto fault_words = names<OnFinesseFault>("count", "alert", "restart").entries;
constexpr auto touch_words = names<TouchControls>("buttons", "gestures").entries;
constexpr auto skin_words = [] {
  std::array<std::string_view, skin_names.entries.size() + 2> words{};
  *std::ranges::copy(auto_or(skin_names), words.begin()).out = "own";
  return words;
}();
constexpr auto language_words = auto_or(language_codes);

constexpr SettingSpec one_of(Setting setting, std::string_view table, std::string_view key,
                             std::span<const std::string_view> words, std::string_view label,
                             std::string_view help) {
  return {setting, table, key, SettingSpec::Kind::choice,          label,
          help,    0,     0,   static_cast<int>(words.size()) - 1, 1,
          words};
}

using enum SettingSpec::Kind;

// The numbers are the default value, the lowest, the highest and the step. A factor's highest value stands
// for "max".
constexpr auto handling_specs = std::to_array<SettingSpec>({
    {Setting::das, "handling", "das", milliseconds, translatable("DAS"),
     translatable("How long you hold left or right before the piece keeps moving."), 167, 0, 500},
    {Setting::arr, "handling", "arr", milliseconds, translatable("ARR"),
     translatable("The time between two such moves. 0 goes straight to the wall."), 33, 0, 200},
    {Setting::sdf, "handling", "sdf", factor, translatable("Soft drop speed"),
     translatable("How many times as fast a piece falls during a soft drop."), 20, 1, 41},
    {Setting::das_cut, "handling", "das_cut", milliseconds, translatable("DAS cut delay"),
     translatable("After a hard drop, a held direction waits this long. 0 is off."), 0, 0, 300, 5},
    {Setting::drop_guard, "handling", "drop_guard", milliseconds, translatable("Hard drop guard"),
     translatable("Ignores a hard drop this soon after a piece locks by itself. 0 is off."), 0, 0, 500, 10},
    {Setting::initial_rotation, "handling", "irs", flag, translatable("Initial rotation"),
     translatable("A rotation key that is down when a piece spawns rotates it (IRS).")},
    {Setting::initial_hold, "handling", "ihs", flag, translatable("Initial hold"),
     translatable("If the hold key is down when a piece spawns, it goes into hold (IHS).")},
    {Setting::soft_drop_first, "handling", "soft_drop_first", flag, translatable("Soft drop first"),
     translatable("With ARR 0 and an instant soft drop, a piece falls into a gap and does not cross it.")},
});

constexpr auto other_specs = std::to_array<SettingSpec>({
    one_of(Setting::skin, "picture", "skin", skin_words, translatable("Skin"),
           translatable(
               "Automatic gives each game its own. Your own is the file skin.png, beside the settings.")),
    one_of(Setting::ghost, "picture", "ghost", preference_words, translatable("Ghost"),
           translatable("Shows where the piece will land. Automatic follows the game.")),
    {Setting::ghost_opacity, "picture", "ghost_opacity", percent, translatable("Ghost opacity"),
     translatable("How strongly the ghost is drawn."), 50, 10, 100, 5},
    one_of(Setting::grid, "picture", "grid", preference_words, translatable("Grid"),
           translatable("Marks the empty cells. Automatic follows the skin.")),
    {Setting::colour_blind, "picture", "colour_blind", flag, translatable("Colour-blind palette"),
     translatable("Colours that stay apart with the common kinds of colour blindness.")},
    {Setting::patterns, "picture", "patterns", flag, translatable("Patterns"),
     translatable("Each piece carries its own mark.")},
    {Setting::reduced_motion, "picture", "reduced_motion", flag, translatable("Reduced motion"),
     translatable("No flashes, trails or sliding.")},
    {Setting::effects, "picture", "effects", percent, translatable("Visual effects"),
     translatable("How much the board glows, bursts and shakes. 0 turns it all off."), 100, 0, 100, 10},
    one_of(Setting::key_guide, "picture", "key_guide", preference_words, translatable("Key guide"),
           translatable("Automatic shows the keys for the first few pieces, and in the pause.")),
    {Setting::terminal_background, "picture", "terminal_background", flag,
     translatable("Terminal background"),
     translatable("In a terminal, keeps its own background behind the menus and the board.")},
    {Setting::effects_volume, "sound", "effects", percent, translatable("Effects"),
     translatable("The sounds of moves and clears. A terminal has none."), 70, 0, 100, 5},
    {Setting::music_volume, "sound", "music", percent, translatable("Music"),
     translatable("The tune during a game. A terminal has none."), 40, 0, 100, 5},
    one_of(Setting::language, "general", "language", language_words, translatable("Language"),
           translatable("Automatic follows the system.")),
    {Setting::ask_to_restart, "general", "ask_to_restart", flag, translatable("Ask before restart"),
     translatable("Sprint, Ultra and Dig ask only in a game that you have continued."), 1},
    one_of(Setting::on_finesse_fault, "general", "finesse_fault", fault_words, translatable("Finesse fault"),
           translatable("What a needless key press does. Only Sprint, Ultra and Dig restart.")),
    one_of(Setting::touch_controls, "touch", "controls", touch_words, translatable("Touch controls"),
           translatable("With gestures, drag to move, tap to rotate, flick down to drop and up to hold.")),
    {Setting::touch_sensitivity, "touch", "sensitivity", percent, translatable("Drag sensitivity"),
     translatable("How far a drag moves the piece."), 100, 50, 200, 10},
});

// No screen shows these, so they have no labels, and their help is only a comment in the file.
constexpr auto window_specs = std::to_array<SettingSpec>({
    {Setting::window_width, "window", "width", pixels, "",
     "The width of the window. With 0, the game chooses the size and the place.", 0, 0, 16384},
    {Setting::window_height, "window", "height", pixels, "", "The height of the window.", 0, 0, 16384},
    {Setting::window_x, "window", "position_x", pixels, "", "Where its left edge is on the desktop.", 0,
     -32768, 32767},
    {Setting::window_y, "window", "position_y", pixels, "", "Where its top edge is on the desktop.", 0,
     -32768, 32767},
    {Setting::window_maximised, "window", "maximised", flag, "", "Whether the window is maximised."},
    {Setting::full_screen, "window", "full_screen", flag, "",
     "Whether it fills the screen. F11 switches this."},
});

constexpr auto specs = [] {
  std::array<SettingSpec, 2 * handling_specs.size() + 1 + other_specs.size() + window_specs.size()> all{};
  auto next = std::ranges::copy(other_specs, std::ranges::copy(handling_specs, all.begin()).out).out;
  *next++ = {Setting::own_handling_2,
             "handling2",
             "own",
             flag,
             translatable("Own handling"),
             translatable("Whether player 2 plays with these settings, and not with those of player 1.")};
  for (SettingSpec spec : handling_specs) {
    spec.setting = for_seat(spec.setting, Seat::second);
    spec.table = "handling2";
    *next++ = spec;
  }
  std::ranges::copy(window_specs, next);
  return all;
}();

static_assert(has_value_count<Setting, specs.size()>);

struct DefaultKey {
  Command command;
  Key key;
};

// clang-format off
constexpr auto default_bindings = std::to_array<DefaultKey>({
    {Command::move_left, "Left"}, {Command::move_left, "Pad Left"}, {Command::move_left, "Stick Left"},
    {Command::move_right, "Right"}, {Command::move_right, "Pad Right"}, {Command::move_right, "Stick Right"},
    {Command::soft_drop, "Down"}, {Command::soft_drop, "Pad Down"}, {Command::soft_drop, "Stick Down"},
    {Command::hard_drop, "Space"}, {Command::hard_drop, "Pad Up"}, {Command::hard_drop, "Pad RT"},
    {Command::rotate_cw, "Up"}, {Command::rotate_cw, "X"}, {Command::rotate_cw, "Pad B"},
    {Command::rotate_ccw, "Z"}, {Command::rotate_ccw, "Pad A"},
    {Command::rotate_180, "A"}, {Command::rotate_180, "Pad Y"},
    {Command::hold, "C"}, {Command::hold, "Shift"}, {Command::hold, "Pad LB"}, {Command::hold, "Pad RB"},
    {Command::morph, "C"}, {Command::morph, "Shift"}, {Command::morph, "V"},
    {Command::morph, "Pad LB"}, {Command::morph, "Pad RB"}, {Command::morph, "Pad X"},
    {Command::pause, "P"}, {Command::pause, "Pad Start"},
    {Command::restart, "R"}, {Command::restart, "Pad Back"},
    {Command::leave, "Esc"},
    {Command::target, "Tab"}, {Command::target, "Pad LT"},
});

// The two players' keys are in the order of `Command`.
constexpr auto default_left = std::to_array<Key>({"A", "D", "S", "W", "V", "C", "X", "B"});
constexpr auto default_right = std::to_array<Key>({"Left", "Right", "Down", "Up", ".", ",", "M", "/"});
// clang-format on

bool may_share_keys(Command a, Command b) {
  const auto swaps = [](Command command) { return command == Command::hold || command == Command::morph; };
  return a == b || (swaps(a) && swaps(b));
}

}  // namespace

std::span<const SettingSpec> setting_specs() {
  return specs;
}

const SettingSpec& spec_of(Setting setting) {
  return *std::ranges::find(specs, setting, &SettingSpec::setting);
}

std::vector<Key> default_keys(KeySet set, Command command) {
  if (is_for_two(set))
    return {(set == KeySet::left ? default_left : default_right).at(static_cast<std::size_t>(command))};
  std::vector<Key> keys;
  for (const DefaultKey& entry : default_bindings) {
    if (entry.command == command && device_of(entry.key) == device_of(set)) keys.push_back(entry.key);
  }
  return keys;
}

Settings::Settings() {
  for (const SettingSpec& spec : specs) values_[spec.setting] = spec.default_value;
  for (const KeySet set : key_set_tables.values()) {
    for (const Command command : commands_of(set)) bind(set, command, default_keys(set, command));
  }
}

void Settings::set(Setting setting, int value) {
  values_[setting] = std::clamp(value, spec_of(setting).lowest, spec_of(setting).highest);
}

std::vector<Command> Settings::conflicts(KeySet set, Command command, Key key) const {
  const auto has_it = [&](KeySet where, Command c) { return std::ranges::count(keys(where, c), key) > 0; };
  std::vector<Command> conflicts;
  for (const Command other : commands_of(set)) {
    const bool in_this_set = has_it(set, other) && !may_share_keys(command, other);
    const bool across = is_for_two(set) && has_it(other_side(set), other);
    if (in_this_set || across) conflicts.push_back(other);
  }
  return conflicts;
}

void Settings::resolve_conflicts(KeySet set, Command command, Key key) {
  for (const Command other : commands_of(set)) {
    if (!may_share_keys(command, other)) std::erase(keys_.at({set, other}), key);
    if (is_for_two(set)) std::erase(keys_.at({other_side(set), other}), key);
  }
}

Settings Settings::filled_in_from(const Settings& other) const {
  Settings settings = *this;
  for (const SettingSpec& spec : specs) {
    if ((*this)[spec.setting] == spec.default_value && spec.table != window_specs.front().table)
      settings.set(spec.setting, other[spec.setting]);
  }
  if (online.name.empty()) settings.online.name = other.online.name;
  if (online.server.empty()) settings.online.server = other.online.server;
  // A set of keys is taken whole or not at all, since a mixture could give one key two meanings.
  const auto untouched = [this](KeySet set) {
    return std::ranges::all_of(commands_of(set),
                               [&](Command c) { return keys(set, c) == default_keys(set, c); });
  };
  for (const KeySet set : key_set_tables.values()) {
    if (!untouched(set) || (is_for_two(set) && !untouched(other_side(set)))) continue;
    for (const Command command : commands_of(set)) settings.bind(set, command, other.keys(set, command));
  }
  return settings;
}

Settings Settings::as_in_effect() const {
  Settings settings = *this;
  if (on(Setting::own_handling_2)) return settings;
  for (const SettingSpec& spec : handling_specs)
    settings.set(for_seat(spec.setting, Seat::second), (*this)[spec.setting]);
  return settings;
}

Handling Settings::handling(Seat seat) const {
  const bool own = seat == Seat::second && on(Setting::own_handling_2);
  const auto value = [&](Setting setting) {
    return (*this)[for_seat(setting, own ? Seat::second : Seat::first)];
  };
  return {
      .das = Millis{value(Setting::das)},
      .arr = Millis{value(Setting::arr)},
      .sdf = value(Setting::sdf) == spec_of(Setting::sdf).highest ? Handling::instant : value(Setting::sdf),
      .das_cut = Millis{value(Setting::das_cut)},
      .drop_guard = Millis{value(Setting::drop_guard)},
      .initial_rotation = value(Setting::initial_rotation) != 0,
      .initial_hold = value(Setting::initial_hold) != 0,
      .soft_drop_first = value(Setting::soft_drop_first) != 0};
}

}  // namespace minowell
