#include "app/value_editor.hpp"

#include <algorithm>
#include <utility>

#include "app/setting_labels.hpp"
#include "base/text.hpp"
#include "settings/typed_value.hpp"

namespace minowell {
namespace {

constexpr std::size_t max_typed_characters = 12;

/// Returns the digit that the input types, or an empty string. The keypad's digits move through the menus.
std::string digit_of(const KeyInput& input) {
  const std::string_view typed = input.text.empty() ? input.key.name() : input.text;
  const bool digit = typed.size() == 1 && whole_number<int>(typed);
  return digit && input.is_new_press() && !input.with_ctrl ? std::string(typed) : "";
}

}  // namespace

std::vector<ValueEditor::Row> ValueEditor::rows(std::string_view table) {
  std::vector<Row> rows;
  if (table == spec_of(Setting::das).table) rows.push_back(preset_row(Seat::first));
  if (table == spec_of(Setting::das_2).table) rows.push_back(preset_row(Seat::second));
  for (const SettingSpec& spec : setting_specs()) {
    const bool applies =
        spec.setting != Setting::terminal_background || context_.input.front_end.has_own_background;
    if (spec.table == table && applies) rows.push_back(setting_row(spec));
  }
  return rows;
}

ValueEditor::Row ValueEditor::preset_row(Seat seat) {
  const Translator& tr = context_.tr;
  const std::span<const HandlingPreset> presets = handling_presets();
  const auto preset =
      std::ranges::find(presets, speeds_of(context_.settings(), seat), &HandlingPreset::speeds);
  return {{{.label = tr("Preset"), .value = preset != presets.end() ? tr(preset->label) : tr("Custom")},
           [this, seat] { cycle_presets(seat, 1); },
           [this, seat](int step) { cycle_presets(seat, step); }},
          tr("Sets DAS, ARR and the soft drop speed together.")};
}

void ValueEditor::cycle_presets(Seat seat, int step) {
  const Speeds current = speeds_of(context_.settings(), seat);
  std::vector<Speeds> choices;
  for (const HandlingPreset& preset : handling_presets()) choices.push_back(preset.speeds);
  if (std::ranges::count(choices, current) == 0) custom_speeds_[seat] = current;
  if (custom_speeds_.contains(seat)) choices.push_back(custom_speeds_[seat]);
  context_.change_settings(with_speeds(context_.settings(), seat, cycled(choices, current, step)));
}

ValueEditor::Row ValueEditor::setting_row(const SettingSpec& spec) {
  const Translator& tr = context_.tr;
  const int value = context_.settings().as_in_effect()[spec.setting];
  const int span = spec.highest - spec.lowest;
  MenuEntry entry{{.label = tr(spec.label),
                   .heading = heading_before(tr, spec.setting),
                   .value = value_label(tr, spec, value)}};
  if (!spec.is_number()) {
    entry.adjust = [this, &spec, value, span](int step) {
      set(spec, (value + step + span + 1) % (span + 1));
    };
    entry.choose = [adjust = entry.adjust] { adjust(1); };
    return {entry, tr(spec.help)};
  }
  entry.item.fraction = static_cast<double>(value - spec.lowest) / span;
  entry.adjust = [this, &spec, value](int step) { set(spec, value + step * spec.step); };
  entry.slide = [this, &spec, span](int percent) {
    set(spec, spec.lowest + (span / spec.step * percent + 50) / 100 * spec.step);
  };
  // A controller has nothing to type with.
  if (context_.input.device == Device::keyboard) entry.choose = [this, &spec] { ask_for_number(spec, ""); };
  return {entry, tr(spec.help), &spec};
}

void ValueEditor::set(const SettingSpec& spec, int value) {
  const bool for_second = spec.table == spec_of(Setting::das_2).table;
  Settings settings = for_second ? context_.settings().as_in_effect() : context_.settings();
  settings.set(spec.setting, value);
  // Whoever changes the second player's handling wants it to apply.
  if (for_second && spec.setting != Setting::own_handling_2) settings.set(Setting::own_handling_2, 1);
  context_.change_settings(settings);
  if (spec.setting == Setting::effects_volume) context_.output.cues.push_back({Cue::Kind::clear, 1});
}

bool ValueEditor::start_typing(const Row& row, const KeyInput& input) {
  std::string digit = digit_of(input);
  if (row.number == nullptr || digit.empty()) return false;
  ask_for_number(*row.number, std::move(digit));
  return true;
}

void ValueEditor::ask_for_number(const SettingSpec& spec, std::string text, const std::string& refused) {
  const Translator& tr = context_.tr;
  const std::string lead =
      refused.empty()
          ? tr("Now: {}.", value_label(tr, spec, context_.settings().as_in_effect()[spec.setting]))
          : tr("\"{}\" cannot be used.", refused);
  const auto tidy = [](const std::string& typed) { return printable_prefix(typed, max_typed_characters); };
  const auto accept = [this, &spec](const std::string& typed) {
    if (const std::optional<int> value = typed_value(spec, typed)) {
      set(spec, *value);
    } else if (!typed.empty()) {
      ask_for_number(spec, "", typed);
    }
  };
  dialogs_.ask(
      TextRequest{tr(spec.label), lead + ' ' + typing_help(tr, spec), std::move(text), tidy, accept});
}

}  // namespace minowell
