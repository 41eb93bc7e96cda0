#include <optional>
#include <vector>

#include "app/context.hpp"
#include "app/files_tab.hpp"
#include "app/key_editor.hpp"
#include "app/value_editor.hpp"
#include "present/board_view.hpp"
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
  bool takes_text() const override { return value_editor_.typing(); }
  void on_text(const Text& text) override { value_editor_.on_text(text); }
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
    /// The tab shows the TOML table of this name in the settings file. Only "files" has no table.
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
  bool has_trial() const { return tab().starts_with("handling") || tab() == "touch"; }
  bool in_list() const { return columns_.active() == list; }
  std::optional<KeySet> tab_key_set() const;
  /// Returns the row of the setting that has the focus, if one has.
  std::optional<ValueEditor::Row> focused_row();
  MenuEntries tab_entries();
  MenuEntries list_entries();
  GameConfig trial_config() const;
  void on_menu_key(const KeyInput& input);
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
  ValueEditor value_editor_;
  FilesTab files_tab_{context_};
  std::optional<Trial> trial_;
};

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

SettingsScreen::SettingsScreen(Context& context)
    : context_(context),
      sample_(std::make_shared<const RuleSet>(sample_rules(context.services.catalogue.library()))),
      sample_position_(sample_position(sample_->rules)),
      tabs_{{"handling", translatable("Handling")}, {"touch", translatable("Touch")},
            {"keys", translatable("Keys")},         {"buttons", translatable("Controller")},
            {"picture", translatable("Video")},     {"sound", translatable("Sound")},
            {"general", translatable("General")},   {"player1", translatable("Player 1")},
            {"player2", translatable("Player 2")},  {"handling2", translatable("Handling 2")},
            {"files", translatable("Files")}},
      key_editor_(context),
      value_editor_(context) {
  const FrontEnd& front_end = context.input.front_end;
  std::erase_if(tabs_, [&](const Tab& tab) {
    return (tab.table == "buttons" && !front_end.has_controllers) ||
           (tab.table == "sound" && !front_end.has_sound) || (tab.table == "touch" && !front_end.has_touch);
  });
}

std::string_view SettingsScreen::tab() const {
  return columns_.at(side) < std::ssize(tabs_) ? tabs_[columns_.at(side)].table : "";
}

std::optional<KeySet> SettingsScreen::tab_key_set() const {
  return key_set_tables.find(tab());
}

std::optional<ValueEditor::Row> SettingsScreen::focused_row() {
  std::vector<ValueEditor::Row> rows = value_editor_.rows(tab());
  if (!in_list() || columns_.at(list) >= std::ssize(rows)) return std::nullopt;
  return std::move(rows[columns_.at(list)]);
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
  if (tab() == "files") return files_tab_.entries();
  MenuEntries entries;
  for (ValueEditor::Row& row : value_editor_.rows(tab())) entries.push_back(std::move(row.entry));
  if (has_trial()) {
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
          .handling = context_.settings().handling(tab() == "handling2" ? Seat::second : Seat::first)};
}

void SettingsScreen::on_key(const KeyInput& input) {
  if (input.is_new_press()) key_editor_.forget_refusal();
  if (key_editor_.waiting()) {
    key_editor_.on_key(input);
  } else if (value_editor_.typing()) {
    value_editor_.on_key(input);
  } else if (files_tab_.dialogs().open()) {
    files_tab_.dialogs().on_key(input);
  } else if (trial_) {
    on_trial_key(input);
  } else {
    on_menu_key(input);
  }
}

void SettingsScreen::on_menu_key(const KeyInput& input) {
  if (const auto row = focused_row(); row && value_editor_.start_typing(*row, input)) return;
  if (!columns_.on_key(input) && input.goes_back()) context_.navigator.back();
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
  if (files_tab_.dialogs().open()) {
    files_tab_.dialogs().on_click(click);
  } else {
    columns_.on_click(click);
  }
}

void SettingsScreen::on_interruption() {
  trial_.reset();
  key_editor_.cancel();
  value_editor_.cancel();
}

void SettingsScreen::advance(Millis time) {
  key_editor_.advance(time);
  files_tab_.catch_up();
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
  if (const std::optional<KeySet> set = tab_key_set()) {
    blocks.emplace_back(key_editor_.note(*set, columns_.at(list)));
  } else if (tab() == "files") {
    blocks.emplace_back(files_tab_.note(columns_.at(list)));
  } else if (in_list()) {
    const std::optional<ValueEditor::Row> row = focused_row();
    blocks.emplace_back(
        view::Note{row ? row->help : tr("Play a little with these settings."), view::Tone::quiet, 2});
  }
  if (tab() == "handling" && context_.input.front_end.key_releases != FrontEnd::KeyReleases::always)
    blocks.emplace_back(about_key_releases(tr, context_.input.front_end));
  return blocks;
}

std::vector<view::Block> SettingsScreen::aside() const {
  const Style style(sample_->look, context_.settings());
  if (tab() == "picture") return {thumbnail(sample_position_, style)};
  if (!has_trial()) return {};
  if (!trial_) return {board_view(Game(trial_config()).field(), style)};
  view::Board board = trial_->session.effects().board(context_.tr, trial_->session.game());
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

  const std::optional<ValueEditor::Row> row = focused_row();
  if (!row) return guide.menu();
  if (row->number == nullptr || !row->entry.choose) return {guide.choose(), guide.change(), guide.back()};
  // A button that came and went with the focus would move the list under the finger.
  if (context_.input.device == Device::touch) return {};
  return {guide.choose(), guide.change(), guide.prompt({"Enter"}, tr("Type a value")), guide.back()};
}

view::View SettingsScreen::view() {
  view::View view{view::Page{.title = context_.tr("Settings"),
                             .side = columns_.view(side),
                             .main = main_blocks(),
                             .aside = aside()},
                  std::nullopt, prompts()};
  key_editor_.show_over(view);
  value_editor_.show_over(view);
  files_tab_.dialogs().show_over(view, context_.key_guide());
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Settings& /*settings*/) {
  return std::make_unique<SettingsScreen>(context);
}

}  // namespace minowell
