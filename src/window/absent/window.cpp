// What stands in for the window in a build without SDL.
#include "window/window.hpp"

namespace minowell::window {

bool run(App& /*app*/) {
  return false;
}

}  // namespace minowell::window
