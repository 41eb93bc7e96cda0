#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "app/bindings.hpp"
#include "app/context.hpp"

// Key guides. They are always made from the live bindings, the keyboard's layout and the device in use.
namespace minowell {

/// Keys of the menus that belong together, on one cap.
view::Hint hint(const Context& context, std::initializer_list<Key> keys, std::string label);
view::Hint hint(const Context& context, const Bindings& bindings, Command command, std::string label);

/// Choose and confirm.
std::vector<view::Hint> menu_hints(const Context& context);
/// Of those commands that have a key; of all, if none are named.
std::vector<view::Hint> game_guide(const Context& context, const Bindings& bindings,
                                   std::vector<Command> commands = {});

}  // namespace minowell
