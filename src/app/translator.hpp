#pragma once

#include <fmt/format.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace minowell {

/// Marks wording in a table, which is translated where it is used.
constexpr std::string_view wording(std::string_view english) {
  return english;
}

/// The one call that all wording on a screen goes through. It is always named `tr`.
class Translator {
 public:
  using Phrases = std::map<std::string, std::string, std::less<>>;

  /// A phrase that is not among `phrases` stays English.
  explicit Translator(Phrases phrases = {}) : phrases_(std::move(phrases)) {}

  std::string operator()(std::string_view english) const {
    const auto found = phrases_.find(english);
    return found != phrases_.end() ? found->second : std::string(english);
  }

  template <class First, class... Rest>
  std::string operator()(std::string_view english, const First& first, const Rest&... rest) const {
    return fmt::format(fmt::runtime((*this)(english)), first, rest...);
  }

 private:
  Phrases phrases_;
};

}  // namespace minowell
