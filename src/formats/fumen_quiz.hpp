#pragma once

#include <optional>
#include <string>
#include <string_view>

// A fumen comment may be a quiz, which names the pieces to play: "#Q=[held](falling)next". After a semicolon
// come words for the player, or another quiz that begins when this one is used up.
namespace minowell::fumen {

struct Quiz {
  std::optional<char> hold{};
  /// The falling piece comes first.
  std::string queue{};
  /// This is whatever follows the semicolon.
  std::string rest{};

  /// Returns nothing if the comment is no quiz.
  static std::optional<Quiz> in(std::string_view comment);
  std::string comment() const;
};

/// Returns the comment as it stands once that piece has locked: a quiz uses it up, by way of hold if need be.
std::string comment_after(const std::string& comment, char piece);

/// Returns what a comment says to the player, which is all of it unless it is a quiz.
std::string words_in(const std::string& comment);

}  // namespace minowell::fumen
