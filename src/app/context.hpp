#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/input.hpp"
#include "app/translator.hpp"
#include "app/view.hpp"
#include "engine/time.hpp"
#include "store/rule_library.hpp"

namespace minowell {

/// A game that the player has asked for.
struct Order {
  std::shared_ptr<const RuleSet> set;
  std::optional<int> level{};
  /// A fresh one for each game if left out.
  std::optional<std::uint64_t> seed{};
};

/// What only the front end knows.
struct FrontEnd {
  enum class Keys : std::uint8_t { window, terminal_releases, terminal_taps };

  Keys keys = Keys::window;
  /// What is printed on the key at that position, if the layout makes it other than its name.
  std::function<std::string(Key)> key_cap = [](Key key) { return std::string(key.name()); };
};

/// A screen never reads a clock: it is told how much time has passed.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void on_key(const KeyInput& input) = 0;
  virtual void on_click(const Click& click) = 0;
  virtual void on_interruption() {}
  virtual void pass(Millis /*time*/) {}
  /// How long it can be left alone if there is no input.
  virtual std::optional<Millis> patience() const { return std::nullopt; }
  /// Whether each new frame would look different.
  virtual bool animating() const { return false; }
  virtual view::View view() = 0;
};

/// What all screens share.
struct Context {
  RuleLibrary library;
  std::function<std::uint64_t()> fresh_seed;
  FrontEnd front_end{};
  Translator tr{};
  /// The last game ordered, so that the menu comes back to it.
  std::optional<Order> last_order{};

  /// Takes over once the current screen has returned.
  std::unique_ptr<Screen> next_screen{};
  bool quitting = false;

  template <class Next, class... Arguments>
  void go(Arguments&&... arguments) {
    next_screen = std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...);
  }
};

}  // namespace minowell
