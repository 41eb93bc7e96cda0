#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/context.hpp"
#include "app/fumen_exchange.hpp"
#include "present/board_view.hpp"
#include "present/stage_view.hpp"
#include "present/style.hpp"
#include "ui/dialogs.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The editor lets the player paint a stack and type a queue and a held piece. The resulting setup can be
/// practised or saved.
class EditorScreen : public Screen {
 public:
  EditorScreen(Context& context, SavedSetup saved, std::shared_ptr<const RuleSet> set);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_back() override;
  bool on_undo() override;
  bool on_redo() override;
  bool takes_text() const override { return true; }
  void on_text(const Text& text) override;
  void advance(Millis time) override;
  view::View view() override;

 private:
  const Rules& rules() const { return *set_->rules; }

  char letter_at(Cell cell) const;
  void set_cell(Cell cell, char letter);
  void toggle(Cell cell);
  void drag_to(Cell cell);
  /// Adds the setup to the undo history if it has changed. It is called after every input.
  void record_undo_step();
  /// Fills the cursor's row except for the cell under the cursor, and moves up a row.
  void fill_row();
  void mirror() { setup_ = setup_.mirrored(rules()); }
  void move_cursor(Cell step);
  void ask_for_queue();
  void ask_for_hold();
  void ask_for_name();
  void save(const std::string& name);
  void play();
  void leave();
  Shortcuts shortcuts();
  Question question(std::string text, MenuEntries answers) const;
  Question menu();
  view::Stage stage() const;

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
  SavedSetup saved_;
  Setup& setup_ = saved_.setup;
  /// The setup looked like this when it was opened or last saved, so any difference is unsaved work.
  Setup last_saved_ = setup_;
  /// The undo history holds every state since the editor was opened, and ends with the current one.
  std::vector<Setup> undo_history_{setup_};
  std::vector<Setup> redo_stack_;
  Pending<std::optional<SavedSetup>> pending_save_;
  Style style_;
  Cell cursor_;
  /// A brush is the letter that gets painted into a cell. Garbage comes first, and then each piece's letter.
  std::string brushes_;
  char brush_ = Board::garbage_cell;
  /// A mouse drag goes on painting, or erasing, with the letter that its first click used.
  char drag_letter_ = Board::empty_cell;
  DialogStack dialogs_;
};

/// Keeps only the letters in `text` that name pieces, in upper case and up to the length of the longest
/// queue.
std::string piece_letters_in(const Rules& rules, const std::string& text) {
  std::string letters = upper_case(text);
  std::erase_if(letters, [&](char letter) { return !rules.kind_with_letter(letter); });
  return letters.substr(0, longest_typed_queue);
}

EditorScreen::EditorScreen(Context& context, SavedSetup saved, std::shared_ptr<const RuleSet> set)
    : context_(context),
      set_(std::move(set)),
      saved_(std::move(saved)),
      style_(set_->look, context.settings()),
      brushes_{Board::garbage_cell} {
  saved_.rules = set_->name;
  for (const PieceRules& kind : rules().pieces) {
    if (kind.letter != Board::garbage_cell) brushes_ += kind.letter;
  }
}

char EditorScreen::letter_at(Cell cell) const {
  const std::vector<std::string>& stack = setup_.stack;
  // A setup lists its rows from the top down, but `y` counts from the bottom up.
  return cell.y < std::ssize(stack) ? stack[stack.size() - 1 - cell.y][cell.x] : Board::empty_cell;
}

void EditorScreen::set_cell(Cell cell, char letter) {
  std::vector<std::string>& stack = setup_.stack;
  const std::string empty(rules().board.width, Board::empty_cell);
  while (std::ssize(stack) <= cell.y) stack.insert(stack.begin(), empty);
  stack[stack.size() - 1 - cell.y][cell.x] = letter;
  while (!stack.empty() && stack.front() == empty) stack.erase(stack.begin());
}

void EditorScreen::toggle(Cell cell) {
  drag_letter_ = letter_at(cell) == brush_ ? Board::empty_cell : brush_;
  set_cell(cell, drag_letter_);
}

void EditorScreen::drag_to(Cell cell) {
  // A fast mouse skips cells, so the cursor steps through those in between.
  while (cursor_ != cell) {
    cursor_ = cursor_ + Cell{std::clamp(cell.x - cursor_.x, -1, 1), std::clamp(cell.y - cursor_.y, -1, 1)};
    set_cell(cursor_, drag_letter_);
  }
}

void EditorScreen::record_undo_step() {
  if (undo_history_.back() == setup_) return;
  undo_history_.push_back(setup_);
  redo_stack_.clear();
}

bool EditorScreen::on_undo() {
  if (!dialogs_.open() && undo_history_.size() > 1) {
    redo_stack_.push_back(std::move(undo_history_.back()));
    undo_history_.pop_back();
    setup_ = undo_history_.back();
  }
  return true;
}

bool EditorScreen::on_redo() {
  if (!dialogs_.open() && !redo_stack_.empty()) {
    setup_ = undo_history_.emplace_back(std::move(redo_stack_.back()));
    redo_stack_.pop_back();
  }
  return true;
}

void EditorScreen::fill_row() {
  for (int x = 0; x < rules().board.width; ++x)
    set_cell({x, cursor_.y}, x == cursor_.x ? Board::empty_cell : brush_);
  cursor_.y = std::min(cursor_.y + 1, rules().board.height - 1);
}

void EditorScreen::move_cursor(Cell step) {
  cursor_ = {std::clamp(cursor_.x + step.x, 0, rules().board.width - 1),
             std::clamp(cursor_.y + step.y, 0, rules().board.height - 1)};
}

Shortcuts EditorScreen::shortcuts() {
  const Translator& tr = context_.tr;
  const auto arrow = [&](Key key, Cell step) {
    return Shortcut{
        .keys = {key}, .label = tr("Move"), .use = [this, step] { move_cursor(step); }, .repeats = true};
  };
  Shortcuts table{arrow("Left", {-1, 0}),
                  arrow("Right", {1, 0}),
                  arrow("Up", {0, 1}),
                  arrow("Down", {0, -1}),
                  {{"Space", "Pad X"}, tr("Paint"), [this] { toggle(cursor_); }},
                  {{"Tab", "Pad Y"}, tr("Brush"), [this] { brush_ = cycled(brushes_, brush_, 1); }},
                  {{"F"}, tr("Fill row"), [this] { fill_row(); }},
                  {{"M"}, tr("Mirror"), [this] { mirror(); }},
                  {{"U", "Backspace"}, tr("Undo"), [this] { on_undo(); }},
                  {{"Y"}, tr("Redo"), [this] { on_redo(); }},
                  {{"Q"}, tr("Queue"), [this] { ask_for_queue(); }}};
  if (rules().moves.hold) table.push_back({{"H"}, tr("Hold"), [this] { ask_for_hold(); }});
  table.push_back({{"S"}, tr("Save"), [this] { ask_for_name(); }});
  table.push_back({{"Enter"}, tr("Play"), [this] { play(); }});
  table.push_back({{"Esc"}, tr("Menu"), [this] { dialogs_.ask([this] { return menu(); }); }});
  return table;
}

void EditorScreen::ask_for_queue() {
  const Translator& tr = context_.tr;
  dialogs_.ask({.title = tr("Queue"),
                .help = tr("Type the pieces in order, from {}.", brushes_.substr(1)),
                .text = setup_.queue,
                .tidy = [this](const std::string& text) { return piece_letters_in(rules(), text); },
                .accept = [this](const std::string& text) { setup_.queue = text; }});
}

void EditorScreen::ask_for_hold() {
  const Translator& tr = context_.tr;
  const auto last_piece = [this](const std::string& text) {
    const std::string letters = piece_letters_in(rules(), text);
    return letters.substr(std::max<std::size_t>(letters.size(), 1) - 1);
  };
  const auto hold = [this](const std::string& text) {
    setup_.hold = text.empty() ? std::nullopt : std::optional(text.front());
  };
  dialogs_.ask({tr("Hold"), tr("Type one piece, or none."), setup_.hold_text(), last_piece, hold});
}

void EditorScreen::ask_for_name() {
  const Translator& tr = context_.tr;
  const auto accept = [this](const std::string& text) { save(std::string(trimmed(text))); };
  dialogs_.ask({tr("Save as"), tr("It replaces a setup of the same name."), saved_.name, tidy_name, accept});
}

void EditorScreen::save(const std::string& name) {
  if (name.empty()) return;
  saved_.name = name;
  const auto write = [folder = context_.services.setups, saved = saved_] {
    folder.save(saved);
    return saved;
  };
  pending_save_ = context_.services.files.attempt(Warning::Kind::setup_not_saved, write).wait_briefly();
  advance({});
}

void EditorScreen::advance(Millis /*time*/) {
  if (!pending_save_.ready()) return;
  if (const std::optional<SavedSetup> saved = std::exchange(pending_save_, {}).wait()) {
    last_saved_ = saved->setup;
    context_.output.toast.show(context_.tr("Saved as {}", saved->name));
  }
}

void EditorScreen::play() {
  context_.navigator.open(PracticeRequest{.set = set_, .setup = setup_});
}

void EditorScreen::leave() {
  if (setup_ == last_saved_) {
    context_.navigator.back();
    return;
  }
  dialogs_.ask([this] {
    const Translator& tr = context_.tr;
    return question(tr("It has not been saved."),
                    {{{tr("Save as")}, dialogs_.closing([this] { ask_for_name(); })},
                     {{tr("Leave")}, [this] { context_.navigator.back(); }},
                     {{tr("Keep editing")}, dialogs_.closing()}});
  });
}

Question EditorScreen::question(std::string text, MenuEntries answers) const {
  return {saved_.name.empty() ? context_.tr("Setup") : saved_.name, std::move(text), std::move(answers)};
}

Question EditorScreen::menu() {
  const Translator& tr = context_.tr;
  MenuEntries entries{{{tr("Play from here")}, dialogs_.closing([this] { play(); })},
                      {{tr("Save as")}, dialogs_.closing([this] { ask_for_name(); })},
                      {{tr("Mirror")}, dialogs_.closing([this] { mirror(); })},
                      {{tr("Clear the board")}, dialogs_.closing([this] { setup_.stack.clear(); })}};
  for (const MenuEntry& entry : exchange_entries(context_, dialogs_, *this, *set_, [this] { return setup_; }))
    entries.push_back({entry.item, dialogs_.closing(entry.choose)});
  entries.push_back({{tr("Leave")}, dialogs_.closing([this] { leave(); })});
  return question(invitation_to_paste(context_, rules()), std::move(entries));
}

void EditorScreen::on_key(const KeyInput& input) {
  if (dialogs_.open()) {
    dialogs_.on_key(input);
  } else {
    use_shortcut(shortcuts(), input);
  }
  record_undo_step();
}

void EditorScreen::on_back() {
  if (dialogs_.open()) {
    dialogs_.close_all();
  } else {
    leave();
  }
}

void EditorScreen::on_click(const Click& click) {
  if (dialogs_.open()) {
    dialogs_.on_click(click);
  } else if (click.menu == view::Palette::id && click.item < std::ssize(brushes_)) {
    brush_ = brushes_[click.item];
  } else if (click.cell && click.dragging) {
    if (click.erasing) drag_letter_ = Board::empty_cell;
    drag_to(*click.cell);
  } else if (click.cell && click.erasing) {
    cursor_ = *click.cell;
    set_cell(cursor_, Board::empty_cell);
  } else if (click.cell) {
    cursor_ = *click.cell;
    toggle(cursor_);
  }
  record_undo_step();
}

void EditorScreen::on_text(const Text& text) {
  if (dialogs_.on_text(text)) return;
  const std::vector<fumen::Page> pages = pasted_fumen(context_, text, rules());
  if (pages.empty()) return;
  setup_ = Setup::of_page(pages, 0);
  dialogs_.close_all();
  record_undo_step();
}

view::Stage EditorScreen::stage() const {
  const Translator& tr = context_.tr;
  const Playfield field(GameConfig{.rules = set_->rules, .stack = setup_.stack});
  const auto queue = [&](const std::string& letters) {
    std::vector<QueuedPiece> found;
    for (const char letter : letters) found.push_back({rules().kind_with_letter(letter).value()});
    return found;
  };
  constexpr int pieces_shown = 5;
  view::Stage stage{board_view(field, style_),
                    {},
                    {pieces_panel(rules(), style_, tr("Queue"), queue(setup_.queue.substr(0, pieces_shown)),
                                  pieces_shown)}};
  if (setup_.queue.size() > pieces_shown)
    stage.right.emplace_back(view::Figure{tr("Pieces"), std::to_string(setup_.queue.size())});
  if (rules().moves.hold)
    stage.left.emplace_back(pieces_panel(rules(), style_, tr("Hold"), queue(setup_.hold_text()), 1));
  view::Palette brushes{tr("Brush"), {}, static_cast<int>(brushes_.find(brush_))};
  for (const char letter : brushes_)
    brushes.tiles.push_back({{}, style_.colour_of(letter, view::Tile::Role::locked), letter});
  stage.left.emplace_back(std::move(brushes));
  view::Board& board = stage.board;
  board.tiles.push_back({cursor_, board.skin.outline(), brush_, view::Tile::Role::outline});
  board.focus = cursor_;
  board.danger = false;
  board.clickable = true;
  return stage;
}

view::View EditorScreen::view() {
  view::Stage body = stage();
  for (view::Prompt& prompt : context_.key_guide().legend(shortcuts()))
    body.tools.push_back({std::move(prompt)});
  const Translator& tr = context_.tr;
  view::View view{.body = std::move(body),
                  .caption = context_.input.device == Device::touch
                                 ? tr("Drag to paint. Start on a painted cell to erase.")
                                 : tr("Drag to paint, and right-drag to erase.")};
  dialogs_.show_over(view, context_.key_guide());
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Editor& editor) {
  return std::make_unique<EditorScreen>(context, editor.saved, editor.set);
}

}  // namespace minowell
