#include "app/setting_labels.hpp"

#include "present/labels.hpp"
#include "rules/rule_set.hpp"
#include "settings/typed_value.hpp"

namespace minowell {
namespace {

std::string choice_label(const Translator& tr, const SettingSpec& spec, int value) {
  constexpr auto skins =
      names<SkinName>(translatable("Glossy"), translatable("Outline"), translatable("Console"),
                      translatable("Paper"), translatable("Neon"), translatable("Text mode"),
                      translatable("Arcade"), translatable("Gem"), translatable("Flat"));
  constexpr auto faults =
      names<OnFinesseFault>(translatable("Count only"), translatable("Alert"), translatable("Restart"));
  if (spec.setting == Setting::on_finesse_fault) return tr(faults.entries.at(value));
  if (spec.setting == Setting::touch_controls) return value == 0 ? tr("Buttons") : tr("Gestures");
  if (value == 0) return tr("Automatic");
  if (spec.setting == Setting::skin)
    return value == spec.highest ? tr("Your own") : tr(skins.entries.at(value - 1));
  if (spec.setting == Setting::language) return std::string(language_names.entries.at(value - 1));
  return on_or_off(tr, static_cast<Preference>(value) == Preference::on);
}

}  // namespace

std::string value_label(const Translator& tr, const SettingSpec& spec, int value) {
  using Kind = SettingSpec::Kind;
  if (spec.setting == Setting::effects && value == 0) return on_or_off(tr, false);
  switch (spec.kind) {
    case Kind::milliseconds: return tr("{} ms / {} f", value, frames_text(value));
    case Kind::factor: return value == spec.highest ? tr("Instant") : fmt::format("{}×", value);
    case Kind::percent: return fmt::format("{}%", value);
    case Kind::pixels: return std::to_string(value);
    case Kind::flag: return on_or_off(tr, value != 0);
    case Kind::choice: break;
  }
  return choice_label(tr, spec, value);
}

std::string heading_before(const Translator& tr, Setting setting) {
  // The first group of a tab has no heading, because that would push the tabs beside it down.
  if (setting == Setting::colour_blind) return tr("Accessibility");
  return setting == Setting::effects ? tr("Screen") : "";
}

std::string typing_help(const Translator& tr, const SettingSpec& spec) {
  if (spec.kind == SettingSpec::Kind::milliseconds)
    return tr("Type {} to {} ms, or frames at 60 Hz, such as 6f.", spec.lowest, spec.highest);
  if (spec.kind == SettingSpec::Kind::factor)
    return tr("Type {} to {}, or max for an instant drop.", spec.lowest, spec.highest - 1);
  return tr("Type {} to {}.", spec.lowest, spec.highest);
}

}  // namespace minowell
