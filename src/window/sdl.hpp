#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

// These RAII wrappers free SDL's objects and shut down its subsystems.

namespace minowell::window {

template <auto destroy>
struct Deleter {
  template <class T>
  void operator()(T* pointer) const {
    destroy(pointer);
  }
};

/// This pointer owns an object of a C library, and frees it with `destroy`.
template <class T, auto destroy>
using Owned = std::unique_ptr<T, Deleter<destroy>>;

inline void free_text(char* text) {
  SDL_free(text);
}

using OwnedText = Owned<char, free_text>;
using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

/// Returns what an SDL function has made, or throws SDL's error if that is null.
template <class T>
T* checked(T* made) {
  if (made == nullptr) throw std::runtime_error(std::string("the window failed: ") + SDL_GetError());
  return made;
}

/// This guard keeps one subsystem of SDL initialised for as long as it lives. Check `ready`, since a
/// subsystem may be missing: there may be no display, for example.
class Subsystem {
 public:
  explicit Subsystem(Uint32 flag) : flag_(flag), ready_(SDL_InitSubSystem(flag) == 0) {}
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem() {
    if (ready_) SDL_QuitSubSystem(flag_);
  }

  bool ready() const { return ready_; }

 private:
  Uint32 flag_;
  bool ready_;
};

}  // namespace minowell::window
