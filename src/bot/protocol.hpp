#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "planner/position.hpp"

// This header reads and writes the messages of the Tetris Bot Protocol (TBP) and its randomizer extension.
// Each message is one line of JSON.

namespace minowell::bot::message {

// The front end sends these messages to a bot.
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

// A bot sends these messages to the front end.
struct Info {
  std::string name;
  std::string version;
};
struct Ready {};
struct Error {
  std::string reason;
};
struct Suggestion {
  /// Reading a suggestion leaves out any move that is not within the board.
  std::vector<movegen::Placement> moves;
};

using Message =
    std::variant<Rules, Start, Suggest, Play, NewPiece, Stop, Quit, Info, Ready, Error, Suggestion>;

std::string write(const Message& message);
/// Returns nothing for a blank line or an unknown type of message, which must be ignored. Throws an
/// InputError for a malformed message.
std::optional<Message> read(std::string_view line);

}  // namespace minowell::bot::message
