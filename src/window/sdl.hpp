#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace minowell::window {

template <auto destroy>
struct Deleter {
  template <class T>
  void operator()(T* pointer) const {
    destroy(pointer);
  }
};

/// Owns a C library's object, given the function that frees it.
template <class T, auto destroy>
using Owned = std::unique_ptr<T, Deleter<destroy>>;

inline void free_text(char* text) {
  SDL_free(text);
}

using OwnedText = Owned<char, free_text>;
using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

template <class T>
T* checked(T* made) {
  if (made == nullptr) throw std::runtime_error(std::string("the window failed: ") + SDL_GetError());
  return made;
}

/// One part of SDL, for as long as this lives. A part may well be missing: there may be no display.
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
