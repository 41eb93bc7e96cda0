#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/key.hpp"

namespace minowell::browser {

/// Returns the key at the position that a keyboard event's `code` names, such as "KeyZ" or "ArrowLeft".
Key key_at(std::string_view code);

/// The `Layout` knows what is printed on the keys. Not every browser tells, so it also learns from what they
/// type.
class Layout {
 public:
  void learn(Key key, const std::string& typed);
  std::string cap_of(Key key) const { return caps_.contains(key) ? caps_.at(key) : std::string(key.name()); }

 private:
  std::map<Key, std::string> caps_;
};

}  // namespace minowell::browser
