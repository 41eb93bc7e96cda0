#include "bot/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>

#include "base/error.hpp"
#include "rules/stored_names.hpp"

namespace minowell::bot::message {
namespace {

using Json = nlohmann::json;
using movegen::Placement;
using movegen::Stack;
using movegen::Tetromino;

/// These names are in the order of the alternatives of `Message`.
constexpr auto types =
    std::to_array<std::string_view>({"rules", "start", "suggest", "play", "new_piece", "stop", "quit", "info",
                                     "ready", "error", "suggestion"});
static_assert(types.size() == std::variant_size_v<Message>);
constexpr auto piece_names = names<Tetromino>("I", "O", "T", "S", "Z", "J", "L");
constexpr auto orientations = names<RotationState>("north", "east", "south", "west");

Json json_of(Placement move) {
  return {{"location",
           {{"type", piece_names[move.piece]},
            {"orientation", orientations[static_cast<RotationState>(move.orientation)]},
            {"x", move.x},
            {"y", move.y}}},
          {"spin", spin_names[move.spin]}};
}

Json json_of(const planner::Position& position) {
  Json start{{"hold", position.hold ? Json(piece_names[*position.hold]) : Json()},
             {"queue", Json::array()},
             {"combo", position.streaks.combo},
             {"back_to_back", position.streaks.chain > 0}};
  for (const Tetromino piece : position.queue) start["queue"].push_back(piece_names[piece]);
  for (int y = 0; y < Stack::rows; ++y) {
    for (int x = 0; x < Stack::width; ++x)
      start["board"][y][x] = position.stack.filled({x, y}) ? Json("G") : Json();
  }
  start["randomizer"]["type"] = position.bag ? "seven_bag" : "unknown";
  for (const Tetromino piece : piece_names.values()) {
    if (position.bag && position.bag->test(static_cast<std::size_t>(piece)))
      start["randomizer"]["bag_state"].push_back(piece_names[piece]);
  }
  return start;
}

/// This visitor returns the fields of a message, apart from its type.
struct FieldWriter {
  Json operator()(const auto& /*message*/) const { return Json::object(); }
  Json operator()(const Rules& /*rules*/) const { return {{"randomizer", "seven_bag"}}; }
  Json operator()(const Start& start) const { return json_of(start.position); }
  Json operator()(const Play& play) const { return {{"move", json_of(play.move)}}; }
  Json operator()(const NewPiece& next) const { return {{"piece", piece_names[next.piece]}}; }
  Json operator()(const Error& error) const { return {{"reason", error.reason}}; }
  Json operator()(const Info& info) const {
    return {
        {"name", info.name}, {"version", info.version}, {"author", info.name}, {"features", Json::array()}};
  }
  Json operator()(const Suggestion& suggestion) const {
    Json moves = Json::array();
    for (const Placement move : suggestion.moves) moves.push_back(json_of(move));
    return {{"moves", moves}};
  }
};

/// Returns the object's member with that key, or a JSON null if there is none.
const Json& member(const Json& object, const char* key) {
  static const Json none;
  const auto found = object.find(key);
  return found != object.end() ? *found : none;
}

std::string text_of(const Json& value) {
  return value.is_string() ? printable(value.get<std::string>().substr(0, 60)) : "";
}

template <class Enum, std::size_t size>
Enum read_enum(const Json& value, const EnumNames<Enum, size>& names, std::string_view what) {
  const std::string word = lower_case(text_of(value));
  const auto found = std::ranges::find(names.entries, word, lower_case);
  if (found == names.entries.end())
    throw InputError(fmt::format("{} is not {}", in_quotes(text_of(value)), what));
  return static_cast<Enum>(found - names.entries.begin());
}

std::span<const Json> read_list(const Json& value, std::size_t longest, std::string_view what) {
  if (!value.is_array() || value.size() > longest)
    throw InputError(fmt::format("{} must be a list of up to {}", what, longest));
  return value.get_ref<const Json::array_t&>();
}

/// Returns nothing for a move that is not within the board.
std::optional<Placement> read_move(const Json& move) {
  const Json& location = member(move, "location");
  const Json& x = member(location, "x");
  const Json& y = member(location, "y");
  if (!x.is_number() || !y.is_number()) throw InputError("a move needs a location with the numbers x and y");
  if (x < 0 || x >= Stack::width || y < 0 || y >= Stack::rows) return std::nullopt;
  const Json& spin = member(move, "spin");
  const Placement placement{
      read_enum(member(location, "type"), piece_names, "a piece"),
      static_cast<std::uint8_t>(read_enum(member(location, "orientation"), orientations, "an orientation")),
      x.get<std::uint8_t>(), y.get<std::uint8_t>(),
      spin.is_null() ? Spin::none : read_enum(spin, spin_names, "a spin")};
  const auto inside = [](Cell cell) {
    return cell.x >= 0 && cell.x < Stack::width && cell.y >= 0 && cell.y < Stack::rows;
  };
  return std::ranges::all_of(placement.cells(), inside) ? std::optional(placement) : std::nullopt;
}

Start read_start(const Json& start) {
  planner::Position position{.streaks = {.chain = member(start, "back_to_back") == true ? 1 : 0}};
  for (int y = 0; const Json& row : read_list(member(start, "board"), Stack::rows, "the board")) {
    for (int x = 0; const Json& cell : read_list(row, Stack::width, "a row")) {
      if (!cell.is_null()) position.stack.fill({x, y});
      ++x;
    }
    ++y;
  }
  for (const Json& piece : read_list(member(start, "queue"), 10'000, "the queue"))
    position.queue.push_back(read_enum(piece, piece_names, "a piece"));
  if (const Json& hold = member(start, "hold"); !hold.is_null())
    position.hold = read_enum(hold, piece_names, "a piece");
  if (const Json& combo = member(start, "combo"); combo.is_number())
    position.streaks.combo = static_cast<int>(std::clamp(combo.get<double>(), 0.0, 100.0));
  if (const Json& bag = member(member(start, "randomizer"), "bag_state"); bag.is_array() && !bag.empty()) {
    position.bag.emplace();
    for (const Json& piece : bag)
      position.bag->set(static_cast<std::size_t>(read_enum(piece, piece_names, "a piece")));
  }
  return {position};
}

Suggestion read_suggestion(const Json& message) {
  Suggestion suggestion;
  for (const Json& move : read_list(member(message, "moves"), 10'000, "the moves")) {
    if (const std::optional<Placement> placement = read_move(move)) suggestion.moves.push_back(*placement);
  }
  return suggestion;
}

}  // namespace

std::string write(const Message& message) {
  Json json = std::visit(FieldWriter{}, message);
  json["type"] = types[message.index()];
  return json.dump();
}

std::optional<Message> read(std::string_view line) {
  if (trimmed(line).empty()) return std::nullopt;
  const Json json = Json::parse(line, nullptr, false);
  if (!json.is_object()) throw InputError(in_quotes(line) + " is not a JSON object");
  const std::string type = text_of(member(json, "type"));
  if (type == "start") return read_start(json);
  if (type == "new_piece") return NewPiece{read_enum(member(json, "piece"), piece_names, "a piece")};
  if (type == "info") return Info{text_of(member(json, "name")), text_of(member(json, "version"))};
  if (type == "error") return Error{text_of(member(json, "reason"))};
  if (type == "suggestion") return read_suggestion(json);
  if (type == "play") {
    if (const std::optional<Placement> move = read_move(member(json, "move"))) return Play{*move};
    throw InputError("the move is outside the board");
  }
  for (const Message& bare : std::initializer_list<Message>{Rules{}, Suggest{}, Stop{}, Quit{}, Ready{}}) {
    if (type == types[bare.index()]) return bare;
  }
  return std::nullopt;
}

}  // namespace minowell::bot::message
