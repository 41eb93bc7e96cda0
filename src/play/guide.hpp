#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "play/bindings.hpp"
#include "play/context.hpp"

// Key guides. They are always made from the live bindings, the keyboard's layout and the device in use.
namespace minowell {

/// Keys of the menus that belong together, on one cap.
view::Hint hint(const Context& context, std::initializer_list<Key> keys, std::string label);
view::Hint hint(const Context& context, const Bindings& bindings, Command command, std::string label);

/// The key or the button, whichever device is in use.
view::Hint device_hint(const Context& context, Key key, Key button, std::string label);
/// The way out of a well. A controller has no button for leaving, so there it is the one that pauses.
view::Hint leave_hint(const Context& context, const Bindings& bindings, std::string label);

// What the arrows, Enter and Esc do in nearly every menu.
view::Hint choose_hint(const Context& context);
view::Hint change_hint(const Context& context);
view::Hint confirm_hint(const Context& context);
view::Hint back_hint(const Context& context);
/// Choose, confirm and back.
std::vector<view::Hint> menu_hints(const Context& context);

/// Of those commands that have a key; of all, if none are named.
std::vector<view::Hint> game_guide(const Context& context, const Bindings& bindings,
                                   std::vector<Command> commands = {});

}  // namespace minowell
