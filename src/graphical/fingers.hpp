#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "graphical/gestures.hpp"
#include "graphical/scene.hpp"

namespace minowell::graphical {

/// `Fingers` turns touches into inputs. What a finger does depends on where it goes down: it holds a button,
/// makes a gesture, or points. Any number of fingers can be down at once.
class Fingers {
 public:
  /// `is_game_key` says whether a touch key controls a piece at the moment.
  Fingers(Scene& scene, std::function<bool(Key)> is_game_key)
      : scene_(scene), is_game_key_(std::move(is_game_key)) {}

  std::vector<Input> down(int id, Point at, Millis now, Gesture::Layout layout);
  std::vector<Input> move(int id, Point at, Millis now);
  std::vector<Input> up(int id, Point at, Millis now);
  /// Forgets a finger that the system has taken over. It releases its button, and does nothing else.
  std::vector<Input> cancel(int id);

  /// A list that was flung glides on, and slows down. Call `glide` for each frame while it does.
  bool gliding() const { return glide_.has_value(); }
  void glide(Millis now);

 private:
  struct OnButton {
    Key key;
  };
  /// A finger that points clicks when it is lifted, unless it has moved. It then drags a slider, paints cells
  /// or scrolls.
  struct Pointing {
    enum class Drag : std::uint8_t { none, slider, cells, list };

    Track track;
    std::optional<Click> click;
    std::optional<std::uint32_t> list;
    Drag drag = Drag::none;
  };
  struct Glide {
    std::uint32_t list;
    double speed;
    Millis time;
  };

  std::optional<Key> button_at(Point at) const;
  std::vector<Input> taps_of(const std::vector<Key>& keys) const;
  std::vector<Input> slide(OnButton& finger, Point at) const;
  std::vector<Input> drag(Pointing& finger, Point at, Millis now);

  Scene& scene_;
  std::function<bool(Key)> is_game_key_;
  std::map<int, std::variant<OnButton, Gesture, Pointing>> fingers_;
  std::optional<Glide> glide_;
};

}  // namespace minowell::graphical
