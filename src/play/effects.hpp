#pragma once

#include <optional>
#include <vector>

#include "engine/event.hpp"
#include "view/style.hpp"
#include "view/translator.hpp"

namespace minowell {

/// What lingers on the screen after the engine's events. It only decorates: the game has always
/// moved on already, so nothing here can hold up an input.
class Effects {
 public:
  void notice(const Event& event);
  void pass(Millis time);
  bool running() const { return !recent_.empty() || announced_; }

  void decorate(view::Well& well, const Rules& rules, const Style& style) const;
  view::Callout callout(const Translator& tr, const Rules& rules) const;

 private:
  struct Recent {
    Event event;
    Millis age{};
  };
  struct Announcement {
    event::Locked locked;
    std::optional<int> new_level{};
    Millis age{};
  };

  std::vector<Recent> recent_;
  std::optional<Announcement> announced_;
};

}  // namespace minowell
