#include <optional>
#include <vector>

#include "app/context.hpp"
#include "app/key_editor.hpp"
#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/thumbnail.hpp"
#include "session/live_match.hpp"
#include "session/session.hpp"
#include "ui/bindings.hpp"

namespace minowell {
namespace {

/// The settings screen has a tab for each table of the settings file, and a small board on which to try out
/// the handling. Its entries are generated from `setting_specs`, so a new setting is added there.
class SettingsScreen : public Screen {
 public:
  explicit SettingsScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool is_game_key(Key key) const override { return trial_ && trial_->bindings.action(key); }
  void on_interruption() override;
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override;
  bool animating() const override { return trial_ && trial_->session.effects().animating(); }
  bool wants_music() const override { return in_list() && tab() == "sound"; }
  view::View view() override;

 private:
  // The columns are numbered from left to right.
  static constexpr int side = 0;
  static constexpr int list = 1;

  struct Tab {
    /// The tab shows the TOML table of this name in the settings file.
    std::string_view table;
    std::string_view label;
  };
  /// A trial is the game that "Try it" starts. It is never saved.
  struct Trial {
    Bindings bindings;
    Session<LiveMatch> session;
  };

  /// Returns the table of the tab under the cursor, or an empty name if the cursor is on "Back".
  std::string_view tab() const;
  bool is_handling_tab() const { return tab().starts_with("handling"); }
  bool in_list() const { return columns_.active() == list; }
  std::optional<KeySet> tab_key_set() const;
  std::vector<const SettingSpec*> tab_specs() const;
  MenuEntries tab_entries();
  MenuEntries list_entries();
  GameConfig trial_config() const;
  void on_trial_key(const KeyInput& input);
  std::vector<view::Block> main_blocks();
  std::vector<view::Block> aside() const;
  std::vector<view::Prompt> prompts();

  Context& context_;
  std::shared_ptr<const RuleSet> sample_;
  Playfield sample_position_;
  std::vector<Tab> tabs_;
  MenuColumns columns_{{{[this] { return tab_entries(); }},
                        {[this] { return list_entries(); }, MenuColumns::Rewind::when_parent_moves}}};
  KeyEditor key_editor_;
  std::optional<Trial> trial_;
};

using Kind = SettingSpec::Kind;

std::string value_label(const Translator& tr, const SettingSpec& spec, int value) {
  constexpr auto skins = names<SkinName>(
      translatable("Glossy"), translatable("Outline"), translatable("Console"), translatable("Paper"),
      translatable("Neon"), translatable("Text mode"), translatable("Arcade"), translatable("Gem"));
  switch (spec.kind) {
    case Kind::milliseconds: return tr("{} ms", value);
    case Kind::factor: return value == spec.highest ? tr("Instant") : fmt::format("{}×", value);
    case Kind::percent: return fmt::format("{}%", value);
    case Kind::flag: return on_or_off(tr, value != 0);
    case Kind::choice: break;
  }
  if (value == 0) return tr("Automatic");
  if (spec.setting == Setting::skin) return tr(skins.entries.at(value - 1));
  if (spec.setting == Setting::language) return std::string(language_names.entries.at(value - 1));
  return on_or_off(tr, static_cast<Preference>(value) == Preference::on);
}

/// Returns the first built-in rule set, with a board that is low enough to fit beside a list.
RuleSet sample_rules(const RuleLibrary& library) {
  const RuleSource source{
      "", "", fmt::format("extends = '{}'\nwell.height = 14", built_in_rule_files().front().name)};
  return read_rule_set(library.open(source));
}

view::Note about_key_releases(const Translator& tr, const FrontEnd& front_end) {
  if (front_end.reports_key_releases())
    return {tr("This terminal reports key releases, so handling is exact."), view::Tone::good};
  return {tr("This terminal reports no key releases: each press is one step, and held keys repeat at the "
             "keyboard's "
             "rate."),
          view::Tone::accent};
}

MenuEntry setting_entry(Context& context, const SettingSpec& spec) {
  const int value = context.settings().as_in_effect()[spec.setting];
  const auto set = [&context, &spec](int wanted) {
    Settings settings = spec.table == "handling2" ? context.settings().as_in_effect() : context.settings();
    settings.set(spec.setting, wanted);
    // Whoever changes the second player's handling wants it to apply.
    if (spec.table == "handling2" && spec.setting != Setting::own_handling_2)
      settings.set(Setting::own_handling_2, 1);
    context.change_settings(settings);
    if (spec.setting == Setting::effects_volume) context.output.cues.push_back({Cue::Kind::clear, 1});
  };
  MenuEntry entry{{.label = context.tr(spec.label), .value = value_label(context.tr, spec, value)}};
  const int span = spec.highest - spec.lowest;
  if (spec.kind == Kind::flag || spec.kind == Kind::choice) {
    entry.adjust = [=](int step) { set((value + step + span + 1) % (span + 1)); };
    entry.choose = [adjust = entry.adjust] { adjust(1); };
    return entry;
  }
  entry.item.fraction = static_cast<double>(value - spec.lowest) / span;
  entry.adjust = [=, &spec](int step) { set(value + step * spec.step); };
  entry.slide = [=, &spec](int percent) {
    set(spec.lowest + (span / spec.step * percent + 50) / 100 * spec.step);
  };
  return entry;
}

SettingsScreen::SettingsScreen(Context& context)
    : context_(context),
      sample_(std::make_shared<const RuleSet>(sample_rules(context.services.catalogue.library()))),
      sample_position_(sample_position(sample_->rules)),
      tabs_{{"handling", translatable("Handling")},   {"keys", translatable("Keys")},
            {"buttons", translatable("Controller")},  {"picture", translatable("Video")},
            {"sound", translatable("Sound")},         {"general", translatable("General")},
            {"player1", translatable("Player 1")},    {"player2", translatable("Player 2")},
            {"handling2", translatable("Handling 2")}},
      key_editor_(context) {
  const FrontEnd& front_end = context.input.front_end;
  std::erase_if(tabs_, [&](const Tab& tab) {
    return (tab.table == "buttons" && !front_end.has_controllers) ||
           (tab.table == "sound" && !front_end.has_sound);
  });
}

std::string_view SettingsScreen::tab() const {
  return columns_.at(side) < std::ssize(tabs_) ? tabs_[columns_.at(side)].table : "";
}

std::optional<KeySet> SettingsScreen::tab_key_set() const {
  return key_set_tables.find(tab());
}

std::vector<const SettingSpec*> SettingsScreen::tab_specs() const {
  std::vector<const SettingSpec*> specs;
  for (const SettingSpec& spec : setting_specs()) {
    if (spec.table == tab()) specs.push_back(&spec);
  }
  return specs;
}

MenuEntries SettingsScreen::tab_entries() {
  MenuEntries entries;
  const auto enter = [this] {
    columns_.move_to(list, 0);
    columns_.step_in();
  };
  for (const Tab& tab : tabs_) entries.push_back({{context_.tr(tab.label)}, enter});
  entries.push_back({{context_.tr("Back")}, [this] { context_.navigator.back(); }});
  return entries;
}

MenuEntries SettingsScreen::list_entries() {
  if (const std::optional<KeySet> set = tab_key_set()) return key_editor_.entries(*set);
  MenuEntries entries;
  for (const SettingSpec* const spec : tab_specs()) entries.push_back(setting_entry(context_, *spec));
  if (is_handling_tab()) {
    const auto start = [this] {
      trial_.emplace(
          Trial{{*sample_, context_.settings()},
                Session<LiveMatch>(MatchEffects(*sample_, context_.settings(), context_.output.cues),
                                   context_.services, Recorder({sample_, {{trial_config()}}}))});
    };
    entries.push_back({{context_.tr("Try it")}, start});
  }
  return entries;
}

GameConfig SettingsScreen::trial_config() const {
  return {.rules = sample_->rules,
          .mode = {Mode::Kind::zen},
          .handling = context_.settings().handling(tab() == "handling" ? Seat::first : Seat::second)};
}

void SettingsScreen::on_key(const KeyInput& input) {
  if (input.is_new_press()) key_editor_.forget_refusal();
  if (key_editor_.waiting()) {
    key_editor_.on_key(input);
  } else if (trial_) {
    on_trial_key(input);
  } else if (!columns_.on_key(input) && input.goes_back()) {
    context_.navigator.back();
  }
}

void SettingsScreen::on_trial_key(const KeyInput& input) {
  if (const std::optional<Action> action = trial_->bindings.action(input.key)) {
    trial_->session.on_key(input, {Seat::first, *action});
  } else if (input.is_new_press() && (trial_->bindings.command(input.key) || input.key == "Enter")) {
    trial_.reset();
  }
}

void SettingsScreen::on_click(const Click& click) {
  key_editor_.forget_refusal();
  if (key_editor_.on_click(click)) return;
  on_interruption();
  columns_.on_click(click);
}

void SettingsScreen::on_interruption() {
  trial_.reset();
  key_editor_.cancel();
}

void SettingsScreen::advance(Millis time) {
  key_editor_.advance(time);
  if (trial_) trial_->session.advance(time);
}

std::optional<Millis> SettingsScreen::next_wake() const {
  return trial_ ? trial_->session.next_wake() : key_editor_.next_wake();
}

std::vector<view::Block> SettingsScreen::main_blocks() {
  const Translator& tr = context_.tr;
  view::Menu menu = columns_.view(list);
  if (trial_) menu.active = false;
  std::vector<view::Block> blocks{std::move(menu)};
  const std::vector<const SettingSpec*> specs = tab_specs();
  const int index = columns_.at(list);
  if (const std::optional<KeySet> set = tab_key_set()) {
    blocks.emplace_back(key_editor_.note(*set, index));
  } else if (in_list()) {
    blocks.emplace_back(view::Note{index < std::ssize(specs) ? tr(specs[index]->help)
                                                             : tr("Play a little with these settings.")});
  }
  if (tab() == "handling" && context_.input.front_end.key_releases != FrontEnd::KeyReleases::always)
    blocks.emplace_back(about_key_releases(tr, context_.input.front_end));
  return blocks;
}

std::vector<view::Block> SettingsScreen::aside() const {
  const Style style(sample_->look, context_.settings());
  if (tab() == "picture") return {thumbnail(sample_position_, style)};
  if (!is_handling_tab()) return {};
  if (!trial_) return {board_view(Game(trial_config()).field(), style)};
  view::Board board = board_view(trial_->session.game().field(), style);
  trial_->session.effects().of_board().decorate(board, *sample_->rules, style);
  // The highlighted frame shows that the keys now control this board.
  board.skin.wall = board.skin.corner = palette::accent;
  return {board};
}

std::vector<view::Prompt> SettingsScreen::prompts() {
  const KeyGuide guide = context_.key_guide();
  const Translator& tr = context_.tr;
  if (trial_) {
    std::vector<view::Prompt> prompts =
        guide.game(trial_->bindings, {Command::move_left, Command::move_right, Command::rotate_cw,
                                      Command::soft_drop, Command::hard_drop});
    prompts.push_back(guide.leave(trial_->bindings, tr("Back")));
    return prompts;
  }

  const bool adjustable = in_list() && list_entries().at(columns_.at(list)).adjust;
  return {guide.choose(), adjustable ? guide.change() : guide.confirm(), guide.back()};
}

view::View SettingsScreen::view() {
  view::View view{view::Page{.title = context_.tr("Settings"),
                             .side = columns_.view(side),
                             .main = main_blocks(),
                             .aside = aside()},
                  std::nullopt, prompts()};
  key_editor_.show_over(view);
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Settings& /*settings*/) {
  return std::make_unique<SettingsScreen>(context);
}

}  // namespace minowell
