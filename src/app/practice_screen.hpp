#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cursor.hpp"
#include "engine/practice.hpp"
#include "play/bindings.hpp"
#include "play/bot_hint.hpp"
#include "play/held_keys.hpp"
#include "play/spectacle.hpp"

namespace minowell {

/// A position to start practising from.
struct PracticeOrder {
  std::shared_ptr<const RuleSet> set;
  std::optional<int> level{};
  std::optional<std::uint64_t> seed{};
  Diagram diagram{};
  /// If it came from fumen: all pages, and the one to show.
  std::vector<fumen::Page> pages{};
  std::size_t page = 0;
};

/// A game with undo, a hint and optional gravity, which never enters the records.
class PracticeScreen : public Screen {
 public:
  PracticeScreen(Context& context, const PracticeOrder& order);
  /// From the middle of another game, whose pieces go on as they would have.
  PracticeScreen(Context& context, std::shared_ptr<const RuleSet> set, const Game& game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool plays_with(Key key) const override { return !in_menu_ && bindings_.action(key); }
  bool on_undo() override { return wind_by_shortcut(&Practice::undo); }
  bool on_redo() override { return wind_by_shortcut(&Practice::redo); }
  bool takes_text() const override { return true; }
  void on_text(const Text& text) override;
  void on_interruption() override;
  void pass(Millis time) override;
  std::optional<Millis> patience() const override;
  bool animating() const override { return !in_menu_ && spectacle_.animating(); }
  bool shows_play() const override { return !in_menu_ && context_.device == Device::controller; }
  view::View view() override;

 private:
  /// A key of the game beats the one here.
  struct Tool {
    Key key;
    std::string label;
    std::function<void()> use;
    /// Of a switch.
    std::string state{};
  };

  PracticeScreen(Context& context, PracticeOrder order, const Game& start);

  void turn_to(std::size_t page);
  void wind(void (Practice::*move)());
  bool wind_by_shortcut(void (Practice::*move)());
  /// Ends every effect, and has the game hold just the keys that are down now, or none behind a dialog.
  void start_afresh();
  void set_menu(bool open);
  std::string comment() const;
  std::vector<Tool> tools();
  Choices choices();
  std::vector<view::Hint> guide();

  Context& context_;
  PracticeOrder order_;
  Practice practice_;
  Bindings bindings_;
  HeldKeys held_;
  Spectacle spectacle_;
  std::optional<BotHint> bot_hint_;
  bool in_menu_ = false;
  Cursor cursor_{0};
  std::optional<view::Dialog> message_;
};

}  // namespace minowell
