#pragma once

#include "app/cursor.hpp"
#include "play/context.hpp"

namespace minowell {

/// The line of a menu that shows one setting and changes it.
Choice setting_choice(Context& context, const SettingSpec& spec);

}  // namespace minowell
