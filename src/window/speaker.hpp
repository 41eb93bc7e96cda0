#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <span>
#include <thread>

#include "sound/mixer.hpp"
#include "window/sdl.hpp"

namespace minowell::window {

/// The audio device, which is open only while there is something to hear. Opening and closing can
/// take long, so a thread of its own does that. With no device, the game is simply silent.
class Speaker {
 public:
  void play(std::span<const Cue> cues, Volumes volumes);
  /// A device that was lost is replaced by whichever is there now.
  void on_device_event(const SDL_AudioDeviceEvent& event);

 private:
  void manage_device(const std::stop_token& stop);
  static void fill(void* speaker, Uint8* bytes, int size);

  std::optional<Subsystem> audio_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  sound::Mixer mixer_;
  bool has_no_device_ = false;
  SDL_AudioDeviceID device_ = 0;
  bool lost_ = false;
  bool device_added_ = false;
  /// Last, so that it is gone before what it uses.
  std::jthread device_thread_;
};

}  // namespace minowell::window
