#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "session/placement_hint.hpp"
#include "session/practice_game.hpp"
#include "session/session.hpp"
#include "ui/bindings.hpp"
#include "ui/dialogs.hpp"

namespace minowell {

/// The practice screen runs a game with undo and redo, hints, optional gravity and garbage, and the Inside
/// view. Its games are never saved or recorded. Its tools and their menu are in practice_tools.cpp.
class PracticeScreen : public Screen {
 public:
  PracticeScreen(Context& context, const PracticeRequest& request);
  /// Starts in the middle of another game, and goes on with that game's sequence of pieces.
  PracticeScreen(Context& context, std::shared_ptr<const RuleSet> set, const Game& game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_back() override;
  bool is_game_key(Key key) const override { return !dialogs_.open() && bindings_.action(key); }
  bool on_undo() override { return step_history_by_shortcut(&PracticeGame::undo); }
  bool on_redo() override { return step_history_by_shortcut(&PracticeGame::redo); }
  bool takes_text() const override { return true; }
  void on_text(const Text& text) override;
  void on_interruption() override;
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override;
  bool animating() const override { return !dialogs_.open() && session_.effects().animating(); }
  bool inhibits_screen_saver() const override {
    return !dialogs_.open() && context_.input.device == Device::controller;
  }
  view::View view() override;

 private:
  /// A tool is offered both as a shortcut and in the menu. If the game itself uses the same key, the game
  /// gets it.
  struct Tool {
    Shortcut shortcut;
    /// The state is "On" or "Off" for a toggle, and otherwise empty.
    std::string state{};
    /// Inside's legend has room only for the tools that matter there.
    bool listed_inside = true;
  };

  PracticeScreen(Context& context, PracticeRequest request, const Game& start);

  PracticeGame& practice() { return session_.driver(); }
  void on_game_key(KeyInput input, Action action);
  void show_page(std::size_t page);
  /// Starts again from the setup, with other pieces wherever the randomizer or the pattern has a choice.
  void new_bag();
  void start_from_request();
  void ask_for_pattern(const std::string& typed, const std::string& error = "");
  void toggle_hint(PlacementHint::Kind kind);
  void change_garbage();
  void train_as_opener();
  /// Moves through the game's history with `PracticeGame::undo`, `redo` or `retry`.
  void step_history(void (PracticeGame::*operation)());
  bool step_history_by_shortcut(void (PracticeGame::*operation)());
  void toggle(bool PracticeGame::Options::* option);
  /// Ends every effect, and makes the game hold exactly the keys that are down now, or none if a dialog is
  /// open.
  void resync();
  void open_menu();
  void resume();
  /// Returns the comment on the current fumen page, tidied into one short paragraph.
  std::string comment() const;
  std::vector<Tool> tools();
  Shortcuts shortcuts();
  Question menu();
  std::vector<view::Prompt> guide();
  std::vector<view::Tool> tool_panel();
  std::string caption() const;
  view::Stage stage();
  view::Inside inside();

  Context& context_;
  PracticeRequest request_;
  Session<PracticeGame> session_;
  Bindings bindings_;
  std::optional<PlacementHint> hint_;
  DialogStack dialogs_;
};

}  // namespace minowell
