#include <emscripten/bind.h>

#include "browser/tab.hpp"

// NOLINTNEXTLINE: the macro defines a global, whose constructor makes the class known to the shell.
EMSCRIPTEN_BINDINGS(minowell) {
  using minowell::browser::Tab;
  emscripten::class_<Tab>("Tab")
      .constructor<emscripten::val>()
      .function("onKey", &Tab::on_key)
      .function("learnKeyCap", &Tab::learn_key_cap)
      .function("onPointer", &Tab::on_pointer)
      .function("onWheel", &Tab::on_wheel)
      .function("onField", &Tab::on_field)
      .function("onPaste", &Tab::on_paste)
      .function("onGamepad", &Tab::on_gamepad)
      .function("onGamepadLost", &Tab::on_gamepad_lost)
      .function("onLine", &Tab::on_line)
      .function("onFile", &Tab::on_file)
      .function("onLink", &Tab::on_link)
      .function("onBack", &Tab::on_back)
      .function("onInterruption", &Tab::on_interruption)
      .function("onStorage", &Tab::on_storage)
      .function("advance", &Tab::advance)
      .function("draw", &Tab::draw)
      .function("work", &Tab::work)
      .function("timeToSleep", &Tab::time_to_sleep)
      .function("animating", &Tab::animating)
      .function("keepsScreenOn", &Tab::keeps_screen_on)
      .function("nextMusic", &Tab::next_music);
}
