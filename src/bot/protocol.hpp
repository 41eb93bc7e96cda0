#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "planner/position.hpp"

// The messages of the Tetris Bot Protocol, with its randomizer extension, each as one line of JSON.
namespace minowell::bot::message {

// To a bot.
struct Rules {};
struct Start {
  planner::Position position;
};
struct Suggest {};
struct Play {
  movegen::Placement move;
};
struct NewPiece {
  movegen::Tetromino piece = movegen::Tetromino::i;
};
struct Stop {};
struct Quit {};

// From a bot.
struct Info {
  std::string name;
  std::string version;
};
struct Ready {};
struct Error {
  std::string reason;
};
struct Suggestion {
  /// Any that are not within the well are left out when it is read.
  std::vector<movegen::Placement> moves;
};

using Message =
    std::variant<Rules, Start, Suggest, Play, NewPiece, Stop, Quit, Info, Ready, Error, Suggestion>;

std::string write(const Message& message);
/// Nothing for a blank line or an unknown type, which must be ignored. Throws an InputError for a wrong one.
std::optional<Message> read(std::string_view line);

}  // namespace minowell::bot::message
