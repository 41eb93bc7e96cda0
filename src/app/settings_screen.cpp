#include "app/settings_screen.hpp"

#include "app/setting_choices.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"
#include "view/showcase.hpp"
#include "view/well_view.hpp"

namespace minowell {
namespace {

/// The first rule set of the menu, in a well that is low enough to fit beside a list.
RuleSet sample_rules(const RuleLibrary& library) {
  const RuleSource source{
      "", "", fmt::format("extends = '{}'\nwell.height = 14", built_in_rule_files().front().name)};
  return read_rule_set(library.open(source));
}

std::string about_keys(const Translator& tr, FrontEnd::Keys keys) {
  if (keys == FrontEnd::Keys::terminal_releases)
    return tr("This terminal reports key releases, so handling is exact.");
  return tr(
      "This terminal reports no key releases: each press is one step, and held keys repeat at the keyboard's "
      "rate.");
}

}  // namespace

SettingsScreen::SettingsScreen(Context& context)
    : context_(context),
      sample_(std::make_shared<const RuleSet>(sample_rules(context.catalogue.library()))),
      sample_position_(tidy_position(sample_->rules)),
      tabs_{{"handling", wording("Handling")}, {"keys", wording("Keys")},
            {"buttons", wording("Buttons")},   {"picture", wording("Picture")},
            {"sound", wording("Sound")},       {"general", wording("General")},
            {"player1", wording("Player 1")},  {"player2", wording("Player 2")}},
      key_editor_(context) {
  if (context.front_end.keys != FrontEnd::Keys::window) {
    std::erase_if(tabs_, [](const Tab& tab) { return tab.table == "buttons" || tab.table == "sound"; });
  }
}

std::string_view SettingsScreen::tab() const {
  return tab_cursor_.at() < std::ssize(tabs_) ? tabs_[tab_cursor_.at()].table : "";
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

Choices SettingsScreen::tab_choices() {
  Choices choices;
  for (const Tab& tab : tabs_) choices.push_back({{context_.tr(tab.label)}, [this] { in_list_ = true; }});
  choices.push_back({{context_.tr("Back")}, [this] { context_.back(); }});
  return choices;
}

Choices SettingsScreen::list_choices() {
  if (const std::optional<KeySet> set = tab_key_set()) return key_editor_.choices(*set);
  Choices choices;
  for (const SettingSpec* const spec : tab_specs()) choices.push_back(setting_choice(context_, *spec));
  if (tab() == "handling") {
    const auto start = [this] {
      trial_.emplace(
          Trial{{*sample_, context_.settings()}, {context_, Recorder({sample_, {trial_setup()}})}});
    };
    choices.push_back({{context_.tr("Try it")}, start});
  }
  return choices;
}

Setup SettingsScreen::trial_setup() const {
  return {.rules = sample_->rules, .mode = {Mode::Kind::zen}, .handling = context_.settings().handling()};
}

void SettingsScreen::on_key(const KeyInput& input) {
  if (input.fresh()) key_editor_.forget_refusal();
  if (key_editor_.waiting()) {
    key_editor_.on_key(input);
  } else if (trial_) {
    on_trial_key(input);
  } else if (!in_list_ && tab_cursor_.on_key(input, tab_choices())) {
    list_cursor_.move_to(0);
  } else if ((!in_list_ || !list_cursor_.on_key(input, list_choices())) && input.fresh()) {
    const Key key = input.in_menus();
    if (key == "Esc" && !in_list_) tab_choices().back().choose();
    if (key == "Esc" || key == "Left") in_list_ = false;
    if (key == "Right" || key == "Tab") in_list_ = !tab().empty();
  }
}

void SettingsScreen::on_trial_key(const KeyInput& input) {
  if (const std::optional<Action> action = trial_->bindings.action(input.key)) {
    trial_->session.on_key(input, {0, *action});
  } else if (input.fresh() && (trial_->bindings.command(input.key) || input.key == "Enter")) {
    trial_.reset();
  }
}

void SettingsScreen::on_click(const Click& click) {
  key_editor_.forget_refusal();
  if (key_editor_.on_click(click)) return;
  on_interruption();
  if (list_cursor_.on_click(click, list_choices())) {
    in_list_ = true;
  } else if (tab_cursor_.on_click(click, tab_choices())) {
    list_cursor_.move_to(0);
  }
}

void SettingsScreen::on_interruption() {
  trial_.reset();
  key_editor_.cancel();
}

void SettingsScreen::pass(Millis time) {
  key_editor_.pass(time);
  if (trial_) trial_->session.pass(time);
}

std::optional<Millis> SettingsScreen::patience() const {
  return trial_ ? trial_->session.patience() : key_editor_.patience();
}

std::vector<view::Block> SettingsScreen::main_blocks() {
  const Translator& tr = context_.tr;
  std::vector<view::Block> blocks{list_cursor_.view(list_choices(), in_list_ && !trial_)};
  const std::vector<const SettingSpec*> specs = tab_specs();
  const int line = list_cursor_.at();
  if (const std::optional<KeySet> set = tab_key_set()) {
    blocks.emplace_back(key_editor_.note(*set, line));
  } else if (in_list_) {
    blocks.emplace_back(view::Note{line < std::ssize(specs) ? tr(specs[line]->help)
                                                            : tr("Play a little with these settings.")});
  }
  if (tab() == "handling" && context_.front_end.keys != FrontEnd::Keys::window) {
    const bool exact = context_.front_end.keys == FrontEnd::Keys::terminal_releases;
    blocks.emplace_back(
        view::Note{about_keys(tr, context_.front_end.keys), exact ? view::Tone::good : view::Tone::accent});
  }
  return blocks;
}

std::vector<view::Block> SettingsScreen::aside() const {
  const Style style(sample_->look, context_.settings());
  if (tab() == "picture") return {showcase(sample_position_, style)};
  if (tab() != "handling") return {};
  if (!trial_) return {well_view(Game(trial_setup()).field(), style)};
  view::Well well = well_view(trial_->session.game().field(), style);
  trial_->session.spectacle().effects().decorate(well, *sample_->rules, style);
  well.skin.wall = well.skin.corner = palette::accent;  // The keys are here now.
  return {well};
}

std::vector<view::Hint> SettingsScreen::hints() {
  const Translator& tr = context_.tr;
  if (trial_) {
    std::vector<view::Hint> hints =
        game_guide(context_, trial_->bindings,
                   {Command::left, Command::right, Command::cw, Command::down, Command::drop});
    hints.push_back(leave_hint(context_, trial_->bindings, tr("Back")));
    return hints;
  }
  if (key_editor_.waiting()) return key_editor_.hints();
  const bool adjustable = in_list_ && list_choices().at(list_cursor_.at()).adjust;
  return {choose_hint(context_), adjustable ? change_hint(context_) : confirm_hint(context_),
          back_hint(context_)};
}

view::View SettingsScreen::view() {
  return {view::Page{.title = context_.tr("Settings"),
                     .side = tab_cursor_.view(tab_choices(), !in_list_),
                     .main = main_blocks(),
                     .aside = aside()},
          key_editor_.dialog(), hints()};
}

}  // namespace minowell
