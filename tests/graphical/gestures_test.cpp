#include "graphical/gestures.hpp"

#include <gtest/gtest.h>

namespace minowell::test {
namespace {

/// A finger moves in straight strokes, and reports every 8 ms as a screen does.
class Finger {
 public:
  explicit Finger(paint::Point at = {300, 300}) : at_(at), gesture_({.step = 24, .middle = 200}, at, now_) {}

  Finger& move(double dx, double dy, int ms) {
    for (int step = 0; step < ms / 8; ++step) {
      at_ = {at_.x + dx * 8 / ms, at_.y + dy * 8 / ms};
      note(gesture_.move_to(at_, now_ += Millis{8}));
    }
    return *this;
  }
  /// A finger that rests sends nothing.
  Finger& rest(int ms) {
    now_ += Millis{ms};
    return *this;
  }
  /// Returns the names of all the keys that the finger has tapped.
  std::string lift() {
    note(gesture_.lift(at_, now_));
    return keys_;
  }

 private:
  void note(const std::vector<Key>& keys) {
    for (const Key key : keys) keys_.append(keys_.empty() ? "" : " ").append(key.name().substr(6));
  }

  Millis now_{5000};
  paint::Point at_;
  graphical::Gesture gesture_;
  std::string keys_;
};

TEST(Gestures, ATapRotatesTowardsItsSideOfTheScreen) {
  EXPECT_EQ(Finger({300, 300}).move(3, 4, 80).lift(), "CW");
  EXPECT_EQ(Finger({100, 300}).rest(80).lift(), "CCW");
}

TEST(Gestures, AFingerThatRestsOrWandersIsNoTap) {
  EXPECT_EQ(Finger().rest(600).lift(), "");
  EXPECT_EQ(Finger().move(16, 0, 80).move(-16, 0, 80).lift(), "");
}

TEST(Gestures, ADragMovesAColumnForEachStepAtAnySpeed) {
  for (const int ms : {16, 80, 800}) EXPECT_EQ(Finger().move(-76, 20, ms).lift(), "Left Left Left") << ms;
  EXPECT_EQ(Finger().move(50, 0, 160).move(-30, 0, 160).lift(), "Right Right Left");
}

TEST(Gestures, ATremblingFingerDoesNotMoveThePieceToAndFro) {
  EXPECT_EQ(Finger().move(25, 0, 160).move(-4, 0, 40).move(4, 0, 40).move(-4, 0, 40).lift(), "Right");
}

TEST(Gestures, ASlowDragDownLowersThePieceAndDoesNotDropIt) {
  EXPECT_EQ(Finger().move(0, 76, 400).lift(), "Down Down Down");
  EXPECT_EQ(Finger().move(0, -76, 400).lift(), "");
}

TEST(Gestures, AFlickDropsOrHoldsAndNothingElseEvenIfItIsCrooked) {
  EXPECT_EQ(Finger().move(60, 160, 96).lift(), "Drop");
  EXPECT_EQ(Finger().move(-40, -120, 96).lift(), "Hold");
}

TEST(Gestures, OneStrokeCanMoveAndThenDrop) {
  EXPECT_EQ(Finger().move(52, 0, 200).move(10, 160, 96).lift(), "Right Right Drop");
}

TEST(Gestures, AFlickThatStopsBeforeTheFingerLeavesIsTakenBack) {
  EXPECT_EQ(Finger().move(0, 160, 96).rest(200).lift(), "");
}

}  // namespace
}  // namespace minowell::test
