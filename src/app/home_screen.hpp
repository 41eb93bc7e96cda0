#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "app/cursor.hpp"
#include "play/context.hpp"
#include "play/preview.hpp"

namespace minowell {

/// The first screen: the main menu, the list of games, and the chosen game's preview and options.
class HomeScreen : public Screen {
 public:
  explicit HomeScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_interruption() override { preview_.rest(); }
  void on_return() override;
  void pass(Millis time) override;
  std::optional<Millis> patience() const override { return preview_.patience(); }
  view::View view() override;

 private:
  /// From left to right.
  enum class Column : std::uint8_t { side, games, options };
  /// In the side menu's order. The first is shown only while there is a game to continue.
  enum class Line : std::uint8_t { unfinished, play, versus, practice, watch, records, settings, quit };

  /// Nothing while the cursor is on a broken file.
  Order* chosen();
  int hidden_lines() const { return has_unfinished_ ? 0 : 1; }
  Line line() const { return static_cast<Line>(side_.at() + hidden_lines()); }
  void move_to(Line wanted) { side_.move_to(std::max(0, static_cast<int>(wanted) - hidden_lines())); }
  bool practising() const { return line() == Line::practice; }
  bool watching() const { return line() == Line::watch; }
  /// So that Enter and Enter start what was played last, in an earlier run too.
  void offer_again(const std::vector<Record>& latest_games);
  /// Lists the catalogue as it now is. A game that was listed before keeps its options.
  void list_games();
  void offer_to_continue();
  void enter_games();
  void follow_cursor();
  void navigate(const KeyInput& input);
  void start();
  void step_across(int direction);
  Choices side_choices();
  Choices game_choices();
  Choices option_choices();
  Choices practice_choices();
  view::Note best_of(const Order& order) const;
  std::vector<view::Block> aside();
  std::vector<view::Hint> hints();

  Context& context_;
  std::vector<Order> orders_;
  std::shared_ptr<const Catalogue> catalogue_;
  bool has_unfinished_ = false;
  Pending<bool> finding_unfinished_;
  Pending<std::vector<CategorySummary>> summaries_;
  Pending<std::vector<Record>> latest_games_;
  /// After the first input, no cursor may move by itself.
  bool touched_ = false;
  Column column_ = Column::side;
  Cursor side_{0};
  Cursor games_{1};
  Cursor options_{2};
  Preview preview_{context_};
};

}  // namespace minowell
