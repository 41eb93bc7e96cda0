#pragma once

#include <optional>

#include "play/bindings.hpp"
#include "play/spectacle.hpp"
#include "replay/playback.hpp"

namespace minowell {

/// Shows a replay, at any speed and from any point.
class ReplayScreen : public Screen {
 public:
  ReplayScreen(Context& context, Playback playback);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_interruption() override { paused_ = true; }
  void pass(Millis time) override;
  std::optional<Millis> patience() const override;
  bool animating() const override { return running() || spectacle_.animating(); }
  bool shows_play() const override { return running(); }
  view::View view() override;

 private:
  /// Speeds are counted in quarters.
  static constexpr int usual_speed = 4;
  static constexpr int highest_speed = 32;

  bool running() const { return !paused_ && !playback_.head().at_end(); }
  void on_command(Key key);
  void toggle();
  void seek(Millis time);
  void seek_share(int percent) { seek(playback_.replay().length * percent / 100); }
  void step(int pieces);
  view::Timeline timeline() const;
  std::vector<view::Hint> guide() const;

  Context& context_;
  Playback playback_;
  Bindings bindings_;
  Spectacle spectacle_;
  bool paused_ = false;
  int speed_ = usual_speed;
  /// The time still to be played, in quarters too.
  Millis owed_{};
};

}  // namespace minowell
