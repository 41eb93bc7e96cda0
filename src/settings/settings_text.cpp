#include "settings/settings_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "settings/toml_editor.hpp"

namespace minowell {
namespace {

using Kind = SettingSpec::Kind;

/// An `Entry` is one `key = value` of the file.
struct Entry {
  std::string_view table;
  std::string_view key;
  std::string value;
  std::string comment;
};

std::string written(const SettingSpec& spec, int value) {
  if (spec.kind == Kind::flag) return value != 0 ? "true" : "false";
  if (spec.kind == Kind::choice) return fmt::format("\"{}\"", spec.words[value]);
  return spec.kind == Kind::factor && value == spec.highest ? "\"max\"" : std::to_string(value);
}

std::string range_of(const SettingSpec& spec) {
  switch (spec.kind) {
    case Kind::milliseconds: return fmt::format("{} to {} milliseconds", spec.lowest, spec.highest);
    case Kind::factor: return fmt::format("{} to {}, or \"max\"", spec.lowest, spec.highest - 1);
    case Kind::percent:
    case Kind::pixels: return fmt::format("{} to {}", spec.lowest, spec.highest);
    case Kind::flag: return "true or false";
    case Kind::choice: break;
  }
  return fmt::format("\"{}\"", fmt::join(spec.words, "\", \""));
}

int read_value(const SettingSpec& spec, const TomlField& field) {
  const std::string text = lower_case(field.written());
  if (spec.kind == Kind::flag) return field.flag() ? 1 : 0;
  if (spec.kind == Kind::factor)
    return text == "\"max\"" ? spec.highest : field.number(spec.lowest, spec.highest - 1);
  if (spec.kind != Kind::choice) return field.number(spec.lowest, spec.highest);
  if (spec.words[1] == "on" && (text == "true" || text == "false")) {
    return static_cast<int>(field.flag() ? Preference::on : Preference::off);
  }
  return static_cast<int>(field.index_in(spec.words));
}

std::vector<Key> read_bound_keys(KeySet set, const TomlField& field) {
  std::vector<Key> keys;
  for (const TomlField& item :
       field.is_list() ? field.list(0, max_keys_per_command) : TomlField::List{field}) {
    const Key key = read_key(item);
    if (device_of(key) != device_of(set)) {
      const KeySet right = device_of(key) == Device::keyboard ? KeySet::keyboard : KeySet::controller;
      item.fail(fmt::format("{} belongs under [{}]", key.name(), key_set_tables[right]));
    }
    if (std::ranges::count(keys, key) == 0) keys.push_back(key);
  }
  return keys;
}

std::vector<Entry> entries_of(const Settings& settings) {
  constexpr auto comments = names<KeySet>(
      "# Each action takes up to six keys. A key that you add overrides a rule set's own use of that key.\n",
      "# Pad A, B, X, Y, LB, RB, LT, RT, LS, RS, Start, Back; Pad or Stick Left, Right, Up, Down.\n",
      "# These are the left player's keys, when two play at one keyboard.\n",
      "# These are the right player's keys.\n");
  std::vector<Entry> entries;
  for (const SettingSpec& spec : setting_specs()) {
    entries.push_back({spec.table, spec.key, written(spec, settings[spec.setting]),
                       fmt::format("# {}\n# {}; {} by default.\n", spec.help, range_of(spec),
                                   written(spec, spec.default_value))});
  }
  entries.push_back(
      {"online", "name", toml_string(settings.online.name), "# Others see you by this name in a room.\n"});
  entries.push_back({"online", "server", toml_string(settings.online.server),
                     "# The menu makes rooms on the server with this address.\n"});
  for (const KeySet set : key_set_tables.values()) {
    std::string comment(comments[set]);
    for (const Command command : commands_of(set)) {
      std::vector<std::string> keys;
      for (const Key key : settings.keys(set, command)) keys.push_back(toml_string(key.name()));
      entries.push_back({key_set_tables[set], command_names[command],
                         fmt::format("[{}]", fmt::join(keys, ", ")), std::exchange(comment, {})});
    }
  }
  return entries;
}

/// Reports the unknown keys that look like misspellings. Any other may belong to a later version, and is left
/// alone.
void report_misspelt_keys(const TomlDocument& document, std::vector<std::string>& errors) {
  const std::vector<Entry> entries = entries_of({});
  for (const auto& [name, field] : document) {
    const std::string_view key = split(field.key(), '.').back();
    const auto is_this = [&](const Entry& entry) {
      return entry.key == key && field.key() == fmt::format("{}.{}", entry.table, key);
    };
    if (std::ranges::any_of(entries, is_this)) continue;
    std::vector<std::string> near;
    for (const Entry& entry : entries) {
      if (edit_distance(key, entry.key) <= 1) {
        near.push_back(fmt::format("{}.{}", entry.table, entry.key));
      }
    }
    if (near.empty() || std::ranges::count(near, name) > 0) continue;
    errors.emplace_back(InputError(field.place(), fmt::format("unknown key {}; did you mean {}?",
                                                              in_quotes(name), in_quotes(near.front())))
                            .what());
  }
}

}  // namespace

SettingsReading read_settings(const std::string& file, std::string_view text) {
  const TomlEditor editor(file, text);
  check_format(editor.document(), settings_format);
  SettingsReading reading{{}, editor.errors()};
  const auto read = [&](std::string_view table, std::string_view key, const auto& use) {
    const auto found = editor.document().find(fmt::format("{}.{}", table, key));
    try {
      if (found != editor.document().end()) use(found->second);
    } catch (const InputError& error) {
      reading.errors.emplace_back(error.what());
    }
  };
  Settings& settings = reading.settings;
  for (const SettingSpec& spec : setting_specs()) {
    read(spec.table, spec.key,
         [&](const TomlField& field) { settings.set(spec.setting, read_value(spec, field)); });
  }
  read("online", "name", [&](const TomlField& field) { settings.online.name = field.short_text(); });
  read("online", "server", [&](const TomlField& field) { settings.online.server = field.short_text(); });
  for (const KeySet set : key_set_tables.values()) {
    for (const Command command : commands_of(set)) {
      read(key_set_tables[set], command_names[command],
           [&](const TomlField& field) { settings.bind(set, command, read_bound_keys(set, field)); });
    }
  }
  report_misspelt_keys(editor.document(), reading.errors);
  return reading;
}

std::string settings_text(const Settings& settings) {
  std::string text = fmt::format(
      "# minowell's settings. Edit them here or in the game, which keeps your comments.\n"
      "# A key that is left out has its default.\nformat = {}\n",
      settings_format);
  std::string_view table;
  for (const Entry& entry : entries_of(settings)) {
    if (std::exchange(table, entry.table) != entry.table) text += fmt::format("\n[{}]\n", table);
    text += fmt::format("{}{} = {}\n", entry.comment, entry.key, entry.value);
  }
  return text;
}

std::string with_changes(const std::string& file, std::string_view text, const Settings& before,
                         const Settings& after) {
  TomlEditor editor(file, text);
  const std::vector<Entry> old = entries_of(before);
  for (std::size_t index = 0; const Entry& entry : entries_of(after)) {
    if (entry.value != old[index++].value) editor.set(entry.table, entry.key, entry.value);
  }
  return editor.text();
}

}  // namespace minowell
