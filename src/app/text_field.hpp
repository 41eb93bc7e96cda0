#pragma once

#include <functional>
#include <string>

#include "play/context.hpp"

namespace minowell {

/// A line that is being typed, in a dialog.
class TextField {
 public:
  struct Purpose {
    std::string title;
    std::string help;
    /// What it makes of the text after each change, so that it never holds what cannot be used.
    std::function<std::string(const std::string&)> tidy;
    std::function<void(const std::string&)> accept;
  };

  TextField(Purpose purpose, std::string text) : purpose_(std::move(purpose)), text_(std::move(text)) {}

  /// Says whether it is still open.
  bool on_key(const KeyInput& input);
  void on_text(const Text& text);

  view::Dialog view() const {
    return {.title = purpose_.title, .text = purpose_.help, .field = text_, .composition = composition_};
  }

 private:
  Purpose purpose_;
  std::string text_;
  std::string composition_;
};

}  // namespace minowell
