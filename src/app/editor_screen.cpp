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

/// Paints a stack, and takes a queue and a held piece, to practise from or to keep.
class EditorScreen : public Screen {
 public:
  EditorScreen(Context& context, SavedSetup saved, std::shared_ptr<const RuleSet> set);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool on_undo() override;
  bool on_redo() override;
  bool takes_text() const override { return true; }
  void on_text(const Text& text) override;
  void advance(Millis time) override;
  view::View view() override;

 private:
  const Rules& rules() const { return *set_->rules; }

  char letter_at(Cell cell) const;
  void paint(Cell cell, char letter);
  void toggle(Cell cell);
  void drag_to(Cell cell);
  /// After any input, so that whatever it changed can be taken back.
  void remember();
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
  /// As it was opened or last saved, and each state since it was opened.
  Setup kept_ = setup_;
  std::vector<Setup> history_{setup_};
  std::vector<Setup> undone_;
  Pending<std::optional<SavedSetup>> saving_;
  Style style_;
  Cell at_;
  /// Grey, and then each piece's letter.
  std::string brushes_;
  char brush_ = Board::garbage_cell;
  /// What a drag of the mouse goes on painting.
  char dragged_ = Board::empty_cell;
  DialogStack dialogs_;
};

constexpr std::size_t longest_name = 40;

std::string pieces_in(const Rules& rules, const std::string& text) {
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
  return cell.y < std::ssize(stack) ? stack[stack.size() - 1 - cell.y][cell.x] : Board::empty_cell;
}

void EditorScreen::paint(Cell cell, char letter) {
  std::vector<std::string>& stack = setup_.stack;
  const std::string empty(rules().board.width, Board::empty_cell);
  while (std::ssize(stack) <= cell.y) stack.insert(stack.begin(), empty);
  stack[stack.size() - 1 - cell.y][cell.x] = letter;
  while (!stack.empty() && stack.front() == empty) stack.erase(stack.begin());
}

void EditorScreen::toggle(Cell cell) {
  dragged_ = letter_at(cell) == brush_ ? Board::empty_cell : brush_;
  paint(cell, dragged_);
}

void EditorScreen::drag_to(Cell cell) {
  // A quick mouse skips cells.
  while (at_ != cell) {
    at_ = at_ + Cell{std::clamp(cell.x - at_.x, -1, 1), std::clamp(cell.y - at_.y, -1, 1)};
    paint(at_, dragged_);
  }
}

void EditorScreen::remember() {
  if (history_.back() == setup_) return;
  history_.push_back(setup_);
  undone_.clear();
}

bool EditorScreen::on_undo() {
  if (!dialogs_.open() && history_.size() > 1) {
    undone_.push_back(std::move(history_.back()));
    history_.pop_back();
    setup_ = history_.back();
  }
  return true;
}

bool EditorScreen::on_redo() {
  if (!dialogs_.open() && !undone_.empty()) {
    setup_ = history_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
  }
  return true;
}

void EditorScreen::fill_row() {
  for (int x = 0; x < rules().board.width; ++x) paint({x, at_.y}, x == at_.x ? Board::empty_cell : brush_);
  at_.y = std::min(at_.y + 1, rules().board.height - 1);
}

void EditorScreen::move_cursor(Cell step) {
  at_ = {std::clamp(at_.x + step.x, 0, rules().board.width - 1),
         std::clamp(at_.y + step.y, 0, rules().board.height - 1)};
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
                  {{"Space", "Pad X"}, tr("Paint"), [this] { toggle(at_); }},
                  {{"Tab", "Pad Y"}, tr("Brush"), [this] { brush_ = cycled(brushes_, brush_, 1); }},
                  {{"F"}, tr("Fill row"), [this] { fill_row(); }},
                  {{"M"}, tr("Mirror"), [this] { mirror(); }},
                  {{"U", "Backspace"}, tr("Undo"), [this] { on_undo(); }},
                  {{"Y"}, "", [this] { on_redo(); }},
                  {{"Q"}, tr("Queue"), [this] { ask_for_queue(); }}};
  if (rules().moves.hold) table.push_back({{"H"}, tr("Hold"), [this] { ask_for_hold(); }});
  table.push_back({{"Enter"}, tr("Play"), [this] { play(); }});
  table.push_back({{"Esc"}, tr("Menu"), [this] { dialogs_.ask([this] { return menu(); }); }});
  return table;
}

void EditorScreen::ask_for_queue() {
  const Translator& tr = context_.tr;
  dialogs_.ask({.title = tr("Queue"),
                .help = tr("Type the pieces in order, from {}.", brushes_.substr(1)),
                .text = setup_.queue,
                .tidy = [this](const std::string& text) { return pieces_in(rules(), text); },
                .accept = [this](const std::string& text) { setup_.queue = text; }});
}

void EditorScreen::ask_for_hold() {
  const Translator& tr = context_.tr;
  const auto last_piece = [this](const std::string& text) {
    const std::string letters = pieces_in(rules(), text);
    return letters.substr(std::max<std::size_t>(letters.size(), 1) - 1);
  };
  const auto hold = [this](const std::string& text) {
    setup_.hold = text.empty() ? std::nullopt : std::optional(text.front());
  };
  dialogs_.ask({tr("Hold"), tr("Type one piece, or none."), setup_.hold_text(), last_piece, hold});
}

void EditorScreen::ask_for_name() {
  const Translator& tr = context_.tr;
  const auto tidy = [](const std::string& text) {
    return utf8_of(code_points(printable(text)).substr(0, longest_name));
  };
  const auto accept = [this](const std::string& text) { save(std::string(trimmed(text))); };
  dialogs_.ask({tr("Save as"), tr("It replaces a setup of the same name."), saved_.name, tidy, accept});
}

void EditorScreen::save(const std::string& name) {
  if (name.empty()) return;
  saved_.name = name;
  const auto write = [folder = context_.services.setups, saved = saved_] {
    folder.save(saved);
    return saved;
  };
  saving_ = context_.services.files.attempt(Warning::Kind::setup_not_saved, write).awaited_briefly();
  advance({});
}

void EditorScreen::advance(Millis /*time*/) {
  if (!saving_.ready()) return;
  if (const std::optional<SavedSetup> saved = std::exchange(saving_, {}).wait()) {
    kept_ = saved->setup;
    dialogs_.tell(context_.tr("Saved"), saved->name);
  }
}

void EditorScreen::play() {
  context_.navigator.open(PracticeRequest{.set = set_, .setup = setup_});
}

void EditorScreen::leave() {
  if (setup_ == kept_) {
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
  if (rules().board.width == fumen::width) {
    const auto copy = [this] { copy_as_fumen(context_, dialogs_, setup_, rules()); };
    entries.push_back({{tr("Copy as fumen")}, dialogs_.closing(copy)});
  }
  entries.push_back({{tr("Leave")}, dialogs_.closing([this] { leave(); })});
  return question(invitation_to_paste(context_, rules()), std::move(entries));
}

void EditorScreen::on_key(const KeyInput& input) {
  if (dialogs_.open()) {
    dialogs_.on_key(input);
  } else {
    use_shortcut(shortcuts(), input);
  }
  remember();
}

void EditorScreen::on_click(const Click& click) {
  if (dialogs_.open()) {
    dialogs_.on_click(click);
  } else if (click.cell && click.dragging) {
    drag_to(*click.cell);
  } else if (click.cell) {
    at_ = *click.cell;
    toggle(at_);
  }
  remember();
}

void EditorScreen::on_text(const Text& text) {
  if (dialogs_.on_text(text)) return;
  const std::vector<fumen::Page> pages = pasted_fumen(context_, text, rules());
  if (pages.empty()) return;
  setup_ = Setup::of_page(pages, 0);
  dialogs_.close_all();
  remember();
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
  stage.left.emplace_back(view::Pieces{
      tr("Brush"), {{{{}, style_.colour_of(brush_, view::Tile::Role::locked), brush_}}}, 1, {2, 2}});
  view::Board& board = stage.board;
  board.tiles.push_back({at_, palette::accent, brush_, view::Tile::Role::outline});
  board.focus = at_;
  board.danger = false;
  board.clickable = true;
  return stage;
}

view::View EditorScreen::view() {
  view::Stage body = stage();
  body.guide = context_.key_guide().legend(shortcuts());
  view::View view{std::move(body)};
  dialogs_.show_over(view, context_.key_guide());
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Editor& editor) {
  return std::make_unique<EditorScreen>(context, editor.saved, editor.set);
}

}  // namespace minowell
