#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "app/context.hpp"
#include "app/cursor.hpp"

namespace minowell {

/// The first screen: the main menu, the list of games, and the chosen game's preview and options.
class HomeScreen : public Screen {
 public:
  enum class From : std::uint8_t { elsewhere, settings };

  explicit HomeScreen(Context& context, From from = From::elsewhere);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  view::View view() override;

 private:
  /// From left to right.
  enum class Column : std::uint8_t { side, games, options };

  /// Nothing while the cursor is on a broken file.
  Order* chosen();
  void start();
  void step_across(int direction);
  Choices side_choices();
  Choices game_choices();
  Choices option_choices();
  std::vector<view::Block> aside();
  std::vector<view::Hint> hints();

  Context& context_;
  std::vector<Order> orders_;
  std::vector<Catalogue::Broken> broken_;
  Column column_ = Column::side;
  Cursor side_{0};
  Cursor games_{1};
  Cursor options_{2};
};

}  // namespace minowell
