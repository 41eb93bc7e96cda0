#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/cursor.hpp"
#include "play/context.hpp"

namespace minowell {

/// Bests, the history and the totals. Any game in them can be watched.
class RecordsScreen : public Screen {
 public:
  explicit RecordsScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void pass(Millis time) override;
  view::View view() override;

 private:
  /// In the side menu's order.
  enum class Tab : std::uint8_t { bests, history, totals, back };
  /// From left to right.
  enum class Column : std::uint8_t { tabs, list, best_games };

  struct Detail {
    std::vector<Record> best;
    std::vector<Record> progress;
  };

  Tab tab() const { return static_cast<Tab>(tabs_.at()); }
  void step_in();
  void turn_to(std::int64_t page);
  void watch(std::int64_t id);
  /// Asks for the details of the category under the cursor, if that has changed.
  void follow_cursor();

  Choices tab_choices();
  Choices list_choices();
  Choices category_choices();
  Choices history_choices();
  Choices best_game_choices();
  std::vector<view::Block> main_blocks();
  std::vector<view::Block> aside();
  std::vector<view::Hint> hints();

  Context& context_;
  Pending<std::vector<CategorySummary>> summaries_;
  std::optional<Category> detailed_;
  Pending<Detail> detail_;
  std::int64_t page_ = 0;
  /// With one game more than a page shows, if there is another page.
  Pending<std::vector<Record>> history_;
  Pending<std::optional<Playback>> wanted_replay_;

  Column column_ = Column::tabs;
  Cursor tabs_{0};
  Cursor list_{1};
  Cursor best_games_{2};
};

}  // namespace minowell
