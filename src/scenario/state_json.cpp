#include "scenario/state_json.hpp"

#include <nlohmann/json.hpp>

#include "fumen/fumen.hpp"
#include "rules/stored_names.hpp"

namespace minowell {

std::string json_string(std::string_view text) {
  return nlohmann::ordered_json(text).dump();
}

std::string state_json(const Game& game) {
  using Json = nlohmann::ordered_json;
  const Playfield& field = game.field();
  const auto letter = [&](PieceKind kind) { return Json(std::string(1, game.rules().letter(kind))); };

  Json state;
  state["status"] = "playing";
  if (game.over()) state["status"] = is_win(*field.ending()) ? "won" : "lost";
  state["time_ms"] = whole_millis(game.now()).count();
  state["piece"] = field.piece() ? letter(field.piece()->kind) : Json();
  state["cells"] = Json::array();
  if (field.piece()) {
    for (const Cell cell : game.rules().cells(*field.piece())) state["cells"].push_back({cell.x, cell.y});
  }
  state["board"] = field.board().picture();
  state["next"] = Json::array();
  for (const QueuedPiece queued : field.previews()) state["next"].push_back(letter(queued.kind));
  state["hold"] = field.held_kind() ? letter(*field.held_kind()) : Json();
  state["score"] = field.score().points();
  state["lines"] = field.score().lines();
  state["level"] = field.score().level();
  state["spin"] = spin_names[field.last_spin()];
  state["attack"] = field.stats().sent;
  state["garbage"] = field.garbage_waiting();
  state["parts"] = std::vector(field.last_attacks().begin(), field.last_attacks().end());
  const std::vector<std::string>& grades = game.rules().grades.names;
  state["grade"] = grades.empty() ? Json() : Json(grades.at(field.score().grade(game.rules())));
  state["pieces"] = field.stats().pieces;
  state["mode"] = mode_names[field.config().mode.kind];
  state["rows_to_go"] = field.lines_to_go() ? Json(*field.lines_to_go()) : Json();
  const fumen::Page page{field.board().picture()};
  const bool fits = field.board().columns() == fumen::width && field.board().height() <= fumen::height;
  state["fumen"] = fits ? Json(fumen::write({&page, 1})) : Json();
  return state.dump();
}

}  // namespace minowell
