#include "window/speaker.hpp"

#include <chrono>

namespace minowell::window {
namespace {

/// The device is closed after this much silence, which is long enough to keep it open between moves.
constexpr std::chrono::seconds close_after{2};
constexpr std::chrono::seconds try_again_after{30};
/// A lost device is reopened only after this pause. The system needs a moment to choose another device, and
/// one that fails at once must not be opened in a tight loop.
constexpr std::chrono::milliseconds reopen_after{500};

}  // namespace

Speaker::~Speaker() {
  const std::scoped_lock lock(mutex_);
  closing_ = true;
  changed_.notify_one();
}

void Speaker::play(std::span<const Cue> cues, Volumes volumes) {
  const bool wanted = volumes.music > 0 || (!cues.empty() && volumes.effects > 0);
  if (wanted && !audio_ && audio_.emplace(SDL_INIT_AUDIO).ready()) {
    device_thread_ = std::jthread([this] { manage_device(); });
  }
  if (!device_thread_.joinable()) return;
  const std::scoped_lock lock(mutex_);
  if (has_no_device_) return;
  const bool was_silent = mixer_.silent();
  mixer_.set_volumes(volumes);
  for (const Cue cue : cues) mixer_.play(cue);
  if (was_silent != mixer_.silent()) changed_.notify_one();
}

void Speaker::on_device_event(const SDL_AudioDeviceEvent& event) {
  if (event.iscapture != 0) return;
  const std::scoped_lock lock(mutex_);
  if (event.type == SDL_AUDIODEVICEADDED) device_added_ = true;
  if (event.type == SDL_AUDIODEVICEREMOVED && event.which == device_) lost_ = true;
  changed_.notify_one();
}

void Speaker::fill(void* speaker, Uint8* bytes, int size) {
  Speaker& self = *static_cast<Speaker*>(speaker);
  const std::scoped_lock lock(self.mutex_);
  const bool was_silent = self.mixer_.silent();
  self.mixer_.render({reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)});
  if (was_silent != self.mixer_.silent()) self.changed_.notify_one();
}

/// Runs on the device's thread. Each pass of the loop waits for a sound, opens the device, and closes it
/// again when it has been silent for a while or is lost. The lock is released around SDL's calls, because
/// they can be slow, and closing waits for `fill`, which takes the lock too.
void Speaker::manage_device() {
  const auto sounding_or_closing = [this] { return !mixer_.silent() || closing_; };
  const SDL_AudioSpec format{.freq = sound::sample_rate,
                             .format = AUDIO_S16SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = fill,
                             .userdata = this};
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, sounding_or_closing);
    if (closing_) return;
    device_added_ = false;
    lock.unlock();
    // The devices are counted first, since ALSA prints pages of errors on opening one that is not there.
    const SDL_AudioDeviceID device =
        SDL_GetNumAudioDevices(0) == 0 ? 0 : SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    lock.lock();
    if (device == 0) {
      has_no_device_ = true;
      mixer_ = {};
      changed_.wait_for(lock, try_again_after, [this] { return device_added_ || closing_; });
      has_no_device_ = false;
      continue;
    }
    device_ = device;
    lost_ = false;
    lock.unlock();
    SDL_PauseAudioDevice(device, 0);
    lock.lock();
    do {
      changed_.wait(lock, [this] { return mixer_.silent() || lost_ || closing_; });
    } while (!closing_ && !lost_ && changed_.wait_for(lock, close_after, sounding_or_closing));
    lock.unlock();
    SDL_CloseAudioDevice(device);
    lock.lock();
    if (lost_) changed_.wait_for(lock, reopen_after, [this] { return closing_; });
  }
}

}  // namespace minowell::window
