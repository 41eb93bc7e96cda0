#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "app/bindings.hpp"
#include "app/context.hpp"

// Key guides. They are always made from the live bindings and the player's keyboard layout.
namespace minowell {

std::string key_label(const Context& context, Key key);
std::string command_label(const Translator& tr, Command command);

/// Several keys that belong together, on one cap.
view::Hint hint(const Context& context, std::initializer_list<Key> keys, std::string label);
view::Hint hint(const Context& context, const Bindings& bindings, Command command);

std::vector<view::Hint> game_guide(const Context& context, const Bindings& bindings);

}  // namespace minowell
