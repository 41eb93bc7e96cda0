// A build without SDL uses this stub, which reports that there is no display.
#include "window/window.hpp"

namespace minowell::window {

bool run(App& /*app*/) {
  return false;
}

}  // namespace minowell::window
