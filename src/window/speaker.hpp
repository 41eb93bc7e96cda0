#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <span>
#include <thread>

#include "sound/mixer.hpp"
#include "window/sdl.hpp"

namespace minowell::window {

/// The speaker plays the game's sounds, and keeps the audio device open only while there is something to
/// hear. Opening and closing a device can be slow, so a thread of its own does that. If there is no device,
/// the game is simply silent.
class Speaker {
 public:
  Speaker() = default;
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  void play(std::span<const Cue> cues, Volumes volumes);
  /// Notes that a device was added or removed. A lost device is replaced by whichever is there now.
  void on_device_event(const SDL_AudioDeviceEvent& event);

 private:
  void manage_device();
  /// SDL calls this on its audio thread whenever it needs more samples.
  static void fill(void* speaker, Uint8* bytes, int size);

  std::optional<Subsystem> audio_;
  std::mutex mutex_;
  std::condition_variable changed_;
  sound::Mixer mixer_;
  bool has_no_device_ = false;
  SDL_AudioDeviceID device_ = 0;
  bool lost_ = false;
  bool device_added_ = false;
  bool closing_ = false;
  /// The thread is declared last, so that it is joined before anything that it uses is destroyed.
  std::jthread device_thread_;
};

}  // namespace minowell::window
