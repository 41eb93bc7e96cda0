#include "terminal/key_records.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "terminal/key_codes.hpp"

namespace minowell::terminal {
namespace {

constexpr int shortest_paste = 8;

/// Returns whether the key is Shift, Ctrl or Alt.
bool is_modifier(const KeyRecord& record) {
  return record.virtual_key >= 0x10 && record.virtual_key <= 0x12;
}

std::optional<Key> key_of(const KeyRecord& record) {
  constexpr int right_shift_scan_code = 0x36;
  const std::optional<Key> key = key_of_virtual_key(record.virtual_key);
  if (key == Key{"Shift"} && record.scan_code == right_shift_scan_code) return Key{"Right Shift"};
  if (key == Key{"Ctrl"} && record.enhanced) return Key{"Right Ctrl"};
  if (key == Key{"Alt"} && record.enhanced) return Key{"Right Alt"};
  if (const std::optional<Key> keypad = keypad_key_of_scan_code(record.scan_code); keypad && !record.enhanced)
    return keypad;
  if (!key && record.virtual_key != 0 && record.character == 0) return Key{"Unnamed"};
  return key;
}

/// Returns the text that is typed by those records that `counts` accepts.
template <class Counts>
std::string text_of(std::span<const KeyRecord> records, Counts counts) {
  std::string utf16 = "\xFF\xFE";
  for (const KeyRecord& record : records) {
    if (record.down && record.character != 0 && counts(record))
      utf16 += {static_cast<char>(record.character), static_cast<char>(record.character >> 8U)};
  }
  return decoded(utf16);
}

}  // namespace

bool is_paste(std::span<const KeyRecord> burst) {
  int typed = 0;
  bool repeating = false;
  for (const KeyRecord& record : burst) {
    const bool types = record.down && record.character >= u' ';
    if (types && !repeating) ++typed;
    repeating = types && record.virtual_key != 0;
  }
  return typed >= shortest_paste;
}

std::vector<ConsoleEvent> KeyRecordReader::read(std::span<const KeyRecord> burst) {
  if (is_paste(burst)) return {Text{text_of(burst, [](const KeyRecord&) { return true; })}};
  std::vector<ConsoleEvent> events;
  for (auto record = burst.begin(); record != burst.end(); ++record) {
    const auto next = record + 1;
    const bool released_at_once =
        next != burst.end() && !next->down && next->virtual_key == record->virtual_key;
    if (const std::optional<ConsoleEvent> event = event_of(*record, released_at_once))
      events.push_back(*event);
  }
  // Text may also come from an input method, or from a key that has no name here.
  std::string typed =
      text_of(burst, [](const KeyRecord& record) { return record.character >= u' ' && !key_of(record); });
  if (!typed.empty()) events.emplace_back(Text{std::move(typed), true});
  return events;
}

std::optional<ConsoleEvent> KeyRecordReader::event_of(const KeyRecord& record, bool released_at_once) {
  const std::optional<Key> key = key_of(record);
  if (!key) return std::nullopt;
  if (!record.down) {
    if (down_.erase(*key) == 0) return std::nullopt;
    seen_release_ = seen_release_ || !is_modifier(record);
    return KeyInput{*key, Stroke::release};
  }
  // The console made up this modifier, in order to type a capital.
  if (is_modifier(record) && !reports_releases()) return std::nullopt;
  KeyInput input{.key = *key, .stroke = Stroke::repeat, .with_ctrl = record.with_ctrl};
  if (record.character >= u' ' && record.character != 0x7F)
    input.text = text_of({&record, 1}, [](const KeyRecord&) { return true; });
  if (down_.contains(*key)) return input;
  input.stroke = released_at_once ? Stroke::tap : Stroke::press;
  seen_tap_ = seen_tap_ || released_at_once;
  if (!released_at_once) down_.insert(*key);
  return input;
}

}  // namespace minowell::terminal
