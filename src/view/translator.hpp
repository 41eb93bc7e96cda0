#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "formats/language.hpp"

namespace minowell {

/// The one call that all wording on a screen goes through. It is always named `tr`, which is how the
/// tests find the phrases that po/ must have.
class Translator {
 public:
  explicit Translator(Language language = Language::english)
      : language_(language), phrases_(phrases_of(language)) {}

  Language language() const { return language_; }

  std::string operator()(std::string_view english) const {
    const auto found = phrases_.find(english);
    return found != phrases_.end() ? found->second : std::string(english);
  }

  template <class First, class... Rest>
  std::string operator()(std::string_view english, const First& first, const Rest&... rest) const {
    return fmt::format(fmt::runtime((*this)(english)), first, rest...);
  }

 private:
  Language language_;
  Phrases phrases_;
};

}  // namespace minowell
