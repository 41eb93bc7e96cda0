#include "app/setting_choices.hpp"

#include "play/labels.hpp"

namespace minowell {
namespace {

using Kind = SettingSpec::Kind;

std::string value_label(const Translator& tr, const SettingSpec& spec, int value) {
  constexpr auto skins =
      names<SkinName>(wording("Glossy"), wording("Outline"), wording("Console"), wording("Paper"),
                      wording("Neon"), wording("Text mode"), wording("Arcade"));
  switch (spec.kind) {
    case Kind::milliseconds: return tr("{} ms", value);
    case Kind::factor: return value == spec.highest ? tr("Instant") : fmt::format("{}×", value);
    case Kind::percent: return fmt::format("{}%", value);
    case Kind::flag: return on_or_off(tr, value != 0);
    case Kind::choice: break;
  }
  if (value == 0) return tr("Automatic");
  if (spec.setting == Setting::skin) return tr(skins.words.at(value - 1));
  if (spec.setting == Setting::language) return std::string(language_names.words.at(value - 1));
  return on_or_off(tr, static_cast<Preference>(value) == Preference::on);
}

}  // namespace

Choice setting_choice(Context& context, const SettingSpec& spec) {
  const int value = context.settings()[spec.setting];
  const auto set = [&context, &spec](int wanted) {
    Settings settings = context.settings();
    settings.set(spec.setting, wanted);
    context.change_settings(settings);
    if (spec.setting == Setting::effects_volume) context.cues.push_back({Cue::Kind::clear, 1});
  };
  Choice choice{{.label = context.tr(spec.label), .value = value_label(context.tr, spec, value)}};
  const int span = spec.highest - spec.lowest;
  if (spec.kind == Kind::flag || spec.kind == Kind::choice) {
    choice.adjust = [=](int step) { set((value + step + span + 1) % (span + 1)); };
    choice.choose = [adjust = choice.adjust] { adjust(1); };
    return choice;
  }
  choice.item.share = static_cast<double>(value - spec.lowest) / span;
  choice.adjust = [=, &spec](int step) { set(value + step * spec.step); };
  choice.slide = [=, &spec](int percent) {
    set(spec.lowest + (span / spec.step * percent + 50) / 100 * spec.step);
  };
  return choice;
}

}  // namespace minowell
