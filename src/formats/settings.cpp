#include "formats/settings.hpp"

#include <algorithm>

#include "formats/language.hpp"
#include "formats/look.hpp"

namespace minowell {
namespace {

/// "auto", and then the names.
template <class Enum, std::size_t size>
constexpr std::array<std::string_view, size + 1> auto_or(const Names<Enum, size>& names) {
  std::array<std::string_view, size + 1> words{"auto"};
  std::ranges::copy(names.words, words.begin() + 1);
  return words;
}

constexpr auto preference_words = names<Preference>("auto", "on", "off").words;
constexpr auto skin_words = auto_or(skin_names);
constexpr auto language_words = auto_or(language_codes);

constexpr SettingSpec one_of(Setting setting, std::string_view table, std::string_view key,
                             std::span<const std::string_view> words, std::string_view label,
                             std::string_view help) {
  return {setting, table, key, SettingSpec::Kind::choice,          label,
          help,    0,     0,   static_cast<int>(words.size()) - 1, 1,
          words};
}

using enum SettingSpec::Kind;

// The numbers are the usual value, the lowest, the highest and the step. A factor's highest is "max".
constexpr auto specs = std::to_array<SettingSpec>({
    {Setting::das, "handling", "das", milliseconds, wording("Shift delay"),
     wording("DAS: how long a direction is held before it repeats."), 167, 0, 500},
    {Setting::arr, "handling", "arr", milliseconds, wording("Shift repeat"),
     wording("ARR: the time between repeats. 0 goes straight to the wall."), 33, 0, 200},
    {Setting::sdf, "handling", "sdf", factor, wording("Soft drop"),
     wording("How many times as fast a piece falls while down is held."), 20, 1, 41},
    {Setting::das_cut, "handling", "das_cut", milliseconds, wording("Cut after drop"),
     wording("A held direction waits this long after a drop. 0 is off."), 0, 0, 300, 5},
    {Setting::drop_guard, "handling", "drop_guard", milliseconds, wording("Drop guard"),
     wording("A drop is ignored this long after a piece locked by itself. 0 is off."), 0, 0, 500, 10},
    one_of(Setting::skin, "picture", "skin", skin_words, wording("Skin"),
           wording("Automatic gives each game its own.")),
    one_of(Setting::ghost, "picture", "ghost", preference_words, wording("Ghost"),
           wording("Shows where the piece will land. Automatic follows the game.")),
    one_of(Setting::grid, "picture", "grid", preference_words, wording("Grid"),
           wording("Marks the empty cells. Automatic follows the skin.")),
    {Setting::colour_blind, "picture", "colour_blind", flag, wording("Colour-blind palette"),
     wording("Colours that stay apart with the common kinds of colour blindness.")},
    {Setting::patterns, "picture", "patterns", flag, wording("Patterns"),
     wording("Each piece carries its own mark.")},
    {Setting::reduced_motion, "picture", "reduced_motion", flag, wording("Reduced motion"),
     wording("No flashes, trails or sliding.")},
    {Setting::effects_volume, "sound", "effects", percent, wording("Effects"),
     wording("The sounds of moves and clears, in the window."), 70, 0, 100, 5},
    {Setting::music_volume, "sound", "music", percent, wording("Music"),
     wording("The tune during a game, in the window."), 40, 0, 100, 5},
    one_of(Setting::language, "general", "language", language_words, wording("Language"),
           wording("Automatic follows the system.")),
    {Setting::ask_to_restart, "general", "ask_to_restart", flag, wording("Ask before restart"),
     wording("A timed mode asks only in a continued game."), 1},
});

struct UsualKey {
  Command command;
  Key key;
};

// clang-format off
constexpr auto usual = std::to_array<UsualKey>({
    {Command::left, "Left"}, {Command::left, "Pad Left"}, {Command::left, "Stick Left"},
    {Command::right, "Right"}, {Command::right, "Pad Right"}, {Command::right, "Stick Right"},
    {Command::down, "Down"}, {Command::down, "Pad Down"}, {Command::down, "Stick Down"},
    {Command::drop, "Space"}, {Command::drop, "Pad Up"}, {Command::drop, "Pad RT"},
    {Command::cw, "Up"}, {Command::cw, "X"}, {Command::cw, "Pad B"},
    {Command::ccw, "Z"}, {Command::ccw, "Pad A"},
    {Command::flip, "A"}, {Command::flip, "Pad Y"},
    {Command::hold, "C"}, {Command::hold, "Shift"}, {Command::hold, "Pad LB"}, {Command::hold, "Pad RB"},
    {Command::morph, "C"}, {Command::morph, "Shift"}, {Command::morph, "V"},
    {Command::morph, "Pad LB"}, {Command::morph, "Pad RB"}, {Command::morph, "Pad X"},
    {Command::pause, "P"}, {Command::pause, "Pad Start"},
    {Command::restart, "R"}, {Command::restart, "Pad Back"},
    {Command::leave, "Esc"},
});

// In the order of the commands.
constexpr auto usual_left = std::to_array<Key>({"A", "D", "S", "W", "V", "C", "X", "B"});
constexpr auto usual_right = std::to_array<Key>({"Left", "Right", "Down", "Up", ".", ",", "M", "/"});
// clang-format on

}  // namespace

std::span<const SettingSpec> setting_specs() {
  return specs;
}

const SettingSpec& spec_of(Setting setting) {
  return *std::ranges::find(specs, setting, &SettingSpec::setting);
}

std::vector<Key> usual_keys(KeySet set, Command command) {
  if (is_for_two(set))
    return {(set == KeySet::left ? usual_left : usual_right).at(static_cast<std::size_t>(command))};
  std::vector<Key> keys;
  for (const UsualKey& entry : usual) {
    if (entry.command == command && device_of(entry.key) == device_of(set)) keys.push_back(entry.key);
  }
  return keys;
}

Settings::Settings() {
  for (const SettingSpec& spec : specs) values_[spec.setting] = spec.usual;
  for (const KeySet set : key_set_tables.values()) {
    for (const Command command : commands_of(set)) bind(set, command, usual_keys(set, command));
  }
}

void Settings::set(Setting setting, int value) {
  values_[setting] = std::clamp(value, spec_of(setting).lowest, spec_of(setting).highest);
}

std::vector<Command> Settings::rivals(KeySet set, Command command, Key key) const {
  const auto swaps = [](Command c) { return c == Command::hold || c == Command::morph; };
  const auto has_it = [&](KeySet where, Command c) { return std::ranges::count(keys(where, c), key) > 0; };
  std::vector<Command> rivals;
  for (const Command other : commands_of(set)) {
    const bool in_this_set = has_it(set, other) && other != command && !(swaps(other) && swaps(command));
    const bool across = is_for_two(set) && has_it(set == KeySet::left ? KeySet::right : KeySet::left, other);
    if (in_this_set || across) rivals.push_back(other);
  }
  return rivals;
}

Handling Settings::handling() const {
  const Settings& self = *this;
  return {.das = Millis{self[Setting::das]},
          .arr = Millis{self[Setting::arr]},
          .sdf = self[Setting::sdf] == spec_of(Setting::sdf).highest ? Handling::instant : self[Setting::sdf],
          .das_cut = Millis{self[Setting::das_cut]},
          .drop_guard = Millis{self[Setting::drop_guard]}};
}

}  // namespace minowell
