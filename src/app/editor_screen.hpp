#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/cursor.hpp"
#include "app/text_field.hpp"
#include "view/style.hpp"

namespace minowell {

/// Paints a stack, and takes a queue and a held piece, to practise from or to keep.
class EditorScreen : public Screen {
 public:
  EditorScreen(Context& context, SavedDiagram saved, std::shared_ptr<const RuleSet> set);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool on_undo() override;
  bool on_redo() override;
  bool takes_text() const override { return true; }
  void on_text(const Text& text) override;
  void pass(Millis time) override;
  view::View view() override;

 private:
  enum class Menu : std::uint8_t { closed, open, asking_to_leave };

  const Rules& rules() const { return *set_->rules; }
  bool painting() const { return !message_ && !text_field_ && menu_ == Menu::closed; }
  char letter_at(Cell cell) const;
  void paint(Cell cell, char letter);
  void toggle(Cell cell);
  void drag_to(Cell cell);
  /// After any input, so that whatever it changed can be taken back.
  void remember();
  void fill_row();
  void mirror() { diagram_ = diagram_.mirrored(rules()); }
  void edit(Key key);
  void ask_for_queue();
  void ask_for_hold();
  void ask_for_name();
  void save(const std::string& name);
  void play();
  Choices choices();
  view::Stage stage() const;

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
  SavedDiagram saved_;
  Diagram& diagram_ = saved_.diagram;
  /// As it was opened or last saved, and each state since it was opened.
  Diagram kept_ = diagram_;
  std::vector<Diagram> history_{diagram_};
  std::vector<Diagram> undone_;
  Pending<std::optional<SavedDiagram>> saving_;
  Style style_;
  Cell at_;
  /// Grey, and then each piece's letter.
  std::string brushes_;
  char brush_ = Board::garbage_cell;
  /// What a drag of the mouse goes on painting.
  char dragged_ = Board::empty_cell;
  Menu menu_ = Menu::closed;
  Cursor cursor_{0};
  std::optional<TextField> text_field_;
  std::optional<view::Dialog> message_;
};

}  // namespace minowell
