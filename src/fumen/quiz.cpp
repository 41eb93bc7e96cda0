#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "fumen/fumen.hpp"
#include "movegen/placement.hpp"

namespace minowell::fumen {
namespace {

std::string pieces_named_in(std::string_view text) {
  std::string letters = upper_case(text);
  std::erase_if(letters, [](char letter) { return !movegen::tetromino_of(letter); });
  return letters;
}

}  // namespace

std::optional<Quiz> Quiz::in(std::string_view comment) {
  if (!comment.starts_with("#Q=")) return std::nullopt;
  const std::string_view pieces = comment.substr(0, comment.find(';'));
  const std::size_t end_of_hold = pieces.find(']');
  if (end_of_hold == std::string_view::npos) return std::nullopt;

  Quiz quiz{.queue = pieces_named_in(pieces.substr(end_of_hold))};
  if (pieces.size() < comment.size()) quiz.rest = trimmed(comment.substr(pieces.size() + 1));
  for (const char held : pieces_named_in(pieces.substr(0, end_of_hold))) quiz.hold = held;
  // When nothing else is left, the held piece falls.
  if (quiz.queue.empty() && quiz.hold) quiz.queue = *std::exchange(quiz.hold, std::nullopt);
  return quiz;
}

std::string Quiz::comment() const {
  if (queue.empty()) return hold ? Quiz{{}, {*hold}, rest}.comment() : rest;
  return fmt::format("#Q=[{}]({}){}{}{}", hold ? std::string{*hold} : "", queue.front(), queue.substr(1),
                     rest.empty() ? "" : ";", rest);
}

std::string comment_after(const std::string& comment, char piece) {
  std::optional<Quiz> quiz = Quiz::in(comment);
  if (quiz && quiz->queue.empty()) quiz = Quiz::in(quiz->rest);
  if (!quiz || quiz->queue.empty()) return comment;

  std::string& queue = quiz->queue;
  const bool from_next = !quiz->hold && queue.size() > 1 && queue[1] == piece;
  if (queue.front() == piece) {
    queue.erase(0, 1);
  } else if (quiz->hold == piece || from_next) {
    quiz->hold = queue.front();
    queue.erase(0, from_next ? 2 : 1);
  }
  return quiz->comment();
}

std::string words_in(const std::string& comment) {
  const std::optional<Quiz> quiz = Quiz::in(comment);
  if (!quiz) return comment;
  return Quiz::in(quiz->rest) ? "" : quiz->rest;
}

}  // namespace minowell::fumen
