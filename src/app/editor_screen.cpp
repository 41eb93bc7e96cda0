#include "app/editor_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/fumen_exchange.hpp"
#include "app/practice_screen.hpp"
#include "play/guide.hpp"
#include "play/stage_view.hpp"
#include "view/well_view.hpp"

namespace minowell {
namespace {

constexpr std::size_t longest_name = 40;

std::string pieces_in(const Rules& rules, const std::string& text) {
  std::string letters = upper_case(text);
  std::erase_if(letters, [&](char letter) { return !rules.kind_with_letter(letter); });
  return letters.substr(0, longest_typed_queue);
}

}  // namespace

EditorScreen::EditorScreen(Context& context, SavedDiagram saved, std::shared_ptr<const RuleSet> set)
    : context_(context),
      set_(std::move(set)),
      saved_(std::move(saved)),
      style_(set_->look, context.settings()),
      brushes_{Board::garbage_cell} {
  saved_.rules = set_->name;
  for (const PieceKind& kind : rules().kinds) {
    if (kind.letter != Board::garbage_cell) brushes_ += kind.letter;
  }
}

char EditorScreen::letter_at(Cell cell) const {
  const std::vector<std::string>& stack = diagram_.stack;
  return cell.y < std::ssize(stack) ? stack[stack.size() - 1 - cell.y][cell.x] : Board::empty_cell;
}

void EditorScreen::paint(Cell cell, char letter) {
  std::vector<std::string>& stack = diagram_.stack;
  const std::string empty(rules().well.width, Board::empty_cell);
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
  if (history_.back() == diagram_) return;
  history_.push_back(diagram_);
  undone_.clear();
}

bool EditorScreen::on_undo() {
  if (painting() && history_.size() > 1) {
    undone_.push_back(std::move(history_.back()));
    history_.pop_back();
    diagram_ = history_.back();
  }
  return true;
}

bool EditorScreen::on_redo() {
  if (painting() && !undone_.empty()) {
    diagram_ = history_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
  }
  return true;
}

void EditorScreen::fill_row() {
  for (int x = 0; x < rules().well.width; ++x) paint({x, at_.y}, x == at_.x ? Board::empty_cell : brush_);
  at_.y = std::min(at_.y + 1, rules().well.height - 1);
}

void EditorScreen::edit(Key key) {
  if (key == "Left" || key == "Right")
    at_.x = std::clamp(at_.x + (key == "Left" ? -1 : 1), 0, rules().well.width - 1);
  if (key == "Up" || key == "Down")
    at_.y = std::clamp(at_.y + (key == "Down" ? -1 : 1), 0, rules().well.height - 1);
  if (key == "Space" || key == "Pad X") toggle(at_);
  if (key == "Tab" || key == "Pad Y") brush_ = neighbour(brushes_, brush_, 1);
  if (key == "U" || key == "Backspace") on_undo();
  if (key == "Y") on_redo();
  if (key == "F") fill_row();
  if (key == "M") mirror();
  if (key == "Q") ask_for_queue();
  if (key == "H" && rules().moves.hold) ask_for_hold();
  if (key == "Enter") play();
  if (key == "Esc") menu_ = Menu::open;
}

void EditorScreen::ask_for_queue() {
  const Translator& tr = context_.tr;
  text_field_.emplace(
      TextField::Purpose{tr("Queue"), tr("Type the pieces in order, from {}.", brushes_.substr(1)),
                         [this](const std::string& text) { return pieces_in(rules(), text); },
                         [this](const std::string& text) { diagram_.queue = text; }},
      diagram_.queue);
}

void EditorScreen::ask_for_hold() {
  const Translator& tr = context_.tr;
  const auto last_piece = [this](const std::string& text) {
    const std::string letters = pieces_in(rules(), text);
    return letters.substr(std::max<std::size_t>(letters.size(), 1) - 1);
  };
  text_field_.emplace(TextField::Purpose{tr("Hold"), tr("Type one piece, or none."), last_piece,
                                         [this](const std::string& text) {
                                           diagram_.hold =
                                               text.empty() ? std::nullopt : std::optional(text.front());
                                         }},
                      diagram_.hold_text());
}

void EditorScreen::ask_for_name() {
  const Translator& tr = context_.tr;
  text_field_.emplace(
      TextField::Purpose{tr("Save as"), tr("It replaces a set-up of the same name."),
                         [](const std::string& text) {
                           return utf8_of(code_points(printable(text)).substr(0, longest_name));
                         },
                         [this](const std::string& text) { save(std::string(trimmed(text))); }},
      saved_.name);
}

void EditorScreen::save(const std::string& name) {
  if (name.empty()) return;
  saved_.name = name;
  const auto write = [folder = context_.diagrams, saved = saved_] {
    folder.save(saved);
    return saved;
  };
  saving_ = context_.files.attempt(Trouble::Kind::diagram_not_saved, write).awaited_briefly();
  pass({});
}

void EditorScreen::pass(Millis /*time*/) {
  if (!saving_.ready()) return;
  if (const std::optional<SavedDiagram> saved = std::exchange(saving_, {}).wait()) {
    kept_ = saved->diagram;
    message_ = {context_.tr("Saved"), saved->name, {}};
  }
}

void EditorScreen::play() {
  context_.open<PracticeScreen>(PracticeOrder{.set = set_, .diagram = diagram_});
}

Choices EditorScreen::choices() {
  const Translator& tr = context_.tr;
  const auto closing = [this](std::function<void()> work) {
    return [this, work = std::move(work)] {
      menu_ = Menu::closed;
      cursor_.move_to(0);
      work();
    };
  };
  const auto copy = [this] { message_ = copy_as_fumen(context_, diagram_, rules()); };
  const auto leave = [this] {
    if (std::exchange(menu_, Menu::asking_to_leave) == Menu::asking_to_leave || diagram_ == kept_)
      context_.back();
    cursor_.move_to(0);
  };
  if (menu_ == Menu::asking_to_leave)
    return {{{tr("Save as")}, closing([this] { ask_for_name(); })},
            {{tr("Leave")}, leave},
            {{tr("Keep editing")}, closing([] {})}};
  Choices choices{{{tr("Play from here")}, closing([this] { play(); })},
                  {{tr("Save as")}, closing([this] { ask_for_name(); })},
                  {{tr("Mirror")}, closing([this] { mirror(); })},
                  {{tr("Clear the well")}, closing([this] { diagram_.stack.clear(); })}};
  if (rules().well.width == fumen::width) choices.push_back({{tr("Copy as fumen")}, closing(copy)});
  choices.push_back({{tr("Leave")}, leave});
  return choices;
}

void EditorScreen::on_key(const KeyInput& input) {
  if (message_) {
    if (input.fresh()) message_.reset();
  } else if (text_field_) {
    if (!text_field_->on_key(input)) text_field_.reset();
  } else if (menu_ != Menu::closed) {
    if (!cursor_.on_key(input, choices()) && input.goes_back()) menu_ = Menu::closed;
  } else if (const Key key = input.in_menus();
             input.fresh() || (input.stroke == Stroke::repeat && is_arrow(key))) {
    edit(key);
  }
  remember();
}

void EditorScreen::on_click(const Click& click) {
  if (std::exchange(message_, std::nullopt) || text_field_) return;
  if (menu_ != Menu::closed) {
    if (!click.cell) cursor_.on_click(click, choices());
  } else if (click.cell && click.dragging) {
    drag_to(*click.cell);
  } else if (click.cell) {
    at_ = *click.cell;
    toggle(at_);
  }
  remember();
}

void EditorScreen::on_text(const Text& text) {
  if (text_field_) {
    text_field_->on_text(text);
  } else if (const std::vector<fumen::Page> pages = pasted_fumen(context_, text, rules()); !pages.empty()) {
    diagram_ = Diagram::of_page(pages, 0);
    menu_ = Menu::closed;
    remember();
  }
}

view::Stage EditorScreen::stage() const {
  const Translator& tr = context_.tr;
  const Playfield field(Setup{.rules = set_->rules, .stack = diagram_.stack});
  const auto deals = [&](const std::string& letters) {
    std::vector<Deal> found;
    for (const char letter : letters) found.push_back({rules().kind_with_letter(letter).value()});
    return found;
  };
  constexpr int pieces_shown = 5;
  view::Stage stage{well_view(field, style_),
                    {},
                    {pieces_panel(rules(), style_, tr("Queue"), deals(diagram_.queue.substr(0, pieces_shown)),
                                  pieces_shown)}};
  if (diagram_.queue.size() > pieces_shown)
    stage.right.emplace_back(view::Figure{tr("Pieces"), std::to_string(diagram_.queue.size())});
  if (rules().moves.hold)
    stage.left.emplace_back(pieces_panel(rules(), style_, tr("Hold"), deals(diagram_.hold_text()), 1));
  stage.left.emplace_back(view::Pieces{
      tr("Brush"), {{{{}, style_.colour_of(brush_, view::Tile::Role::locked), brush_}}}, 1, {2, 2}});
  view::Well& well = stage.well;
  well.tiles.push_back({at_, palette::accent, brush_, view::Tile::Role::outline});
  well.focus = at_;
  well.danger = false;
  well.clickable = true;
  return stage;
}

view::View EditorScreen::view() {
  const Translator& tr = context_.tr;
  const bool keyboard = context_.device == Device::keyboard;
  view::Stage body = stage();
  body.guide = {hint(context_, {"Left", "Right", "Up", "Down"}, tr("Move")),
                device_hint(context_, "Space", "Pad X", tr("Paint")),
                device_hint(context_, "Tab", "Pad Y", tr("Brush"))};
  if (keyboard)
    body.guide.insert(body.guide.end(),
                      {hint(context_, {"F"}, tr("Fill row")), hint(context_, {"M"}, tr("Mirror")),
                       hint(context_, {"U"}, tr("Undo")), hint(context_, {"Q"}, tr("Queue"))});
  if (keyboard && rules().moves.hold) body.guide.push_back(hint(context_, {"H"}, tr("Hold")));
  body.guide.insert(body.guide.end(),
                    {hint(context_, {"Enter"}, tr("Play")), hint(context_, {"Esc"}, tr("Menu"))});
  view::View view{std::move(body), message_};
  if (text_field_) view.dialog = text_field_->view();
  if (menu_ != Menu::closed)
    view.dialog = view::Dialog{saved_.name.empty() ? tr("Set-up") : saved_.name,
                               menu_ == Menu::asking_to_leave ? tr("It has not been saved.")
                                                              : invitation_to_paste(context_, rules()),
                               cursor_.view(choices())};
  if (view.dialog) view.hints = {confirm_hint(context_), back_hint(context_)};
  if (menu_ != Menu::closed) view.hints = menu_hints(context_);
  return view;
}

}  // namespace minowell
