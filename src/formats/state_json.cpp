#include "formats/state_json.hpp"

#include <nlohmann/json.hpp>

#include "formats/engine_names.hpp"
#include "formats/fumen.hpp"

namespace minowell {

std::string json_string(std::string_view text) {
  return nlohmann::ordered_json(text).dump();
}

std::string state_json(const Game& game) {
  using Json = nlohmann::ordered_json;
  const Playfield& field = game.field();
  const auto letter = [&](int kind) { return Json(std::string(1, game.rules().letter(kind))); };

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
  for (const Deal deal : field.previews()) state["next"].push_back(letter(deal.kind));
  state["hold"] = field.held_kind() ? letter(*field.held_kind()) : Json();
  state["score"] = field.score().points();
  state["lines"] = field.score().lines();
  state["level"] = field.score().level();
  state["spin"] = spin_names[field.last_spin()];
  state["attack"] = field.tally().sent;
  state["garbage"] = field.garbage_waiting();
  state["pieces"] = field.tally().pieces;
  state["mode"] = mode_names[field.setup().mode.kind];
  state["rows_to_go"] = field.rows_to_go() ? Json(*field.rows_to_go()) : Json();
  const fumen::Page page{field.board().picture()};
  const bool fits = field.board().columns() == fumen::width && field.board().height() <= fumen::height;
  state["fumen"] = fits ? Json(fumen::write({&page, 1})) : Json();
  return state.dump();
}

}  // namespace minowell
