#include "graphical/mouse.hpp"

#include <gtest/gtest.h>

namespace minowell::test {
namespace {

using graphical::MouseButton;

constexpr Click on_cell{.cell = Cell{2, 3}};

TEST(MouseButtons, TheRightOneErasesOnACellAndGoesBackElsewhere) {
  EXPECT_EQ(std::get<Click>(input_for_press(MouseButton::left, on_cell).value()), on_cell);
  EXPECT_EQ(std::get<Click>(input_for_press(MouseButton::right, on_cell).value()),
            (Click{.cell = on_cell.cell, .erasing = true}));
  for (const std::optional<Click>& under : {std::optional<Click>(), std::optional(Click{1, 2})})
    EXPECT_TRUE(std::get<KeyInput>(input_for_press(MouseButton::right, under).value()).goes_back());
  EXPECT_FALSE(input_for_press(MouseButton::none, on_cell));
}

TEST(MouseButtons, BothDragOverCellsAndNowhereElse) {
  EXPECT_EQ(click_for_drag(MouseButton::left, on_cell), (Click{.cell = on_cell.cell, .dragging = true}));
  EXPECT_EQ(click_for_drag(MouseButton::right, on_cell),
            (Click{.cell = on_cell.cell, .dragging = true, .erasing = true}));
  EXPECT_FALSE(click_for_drag(MouseButton::none, on_cell));
  EXPECT_FALSE(click_for_drag(MouseButton::right, Click{1, 2}));
}

}  // namespace
}  // namespace minowell::test
