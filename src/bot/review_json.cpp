#include "bot/review_json.hpp"

#include <nlohmann/json.hpp>

#include "formats/engine_names.hpp"

namespace minowell::bot {

std::string review_json(const Review& review) {
  using Json = nlohmann::ordered_json;
  Json all{{"pieces", review.costs.size()}, {"costs", Json::array()}, {"costliest", Json::array()}};
  for (const int cost : review.costs) all["costs"].push_back(cost / 100.0);
  for (const Judgement& judgement : review.costliest) {
    const Playfield& field = judgement.move.before.field();
    const auto placement = [&](const Landing& landing) {
      Json cells;
      for (const Cell cell : field.rules().cells(landing.piece)) cells.push_back({cell.x, cell.y});
      return Json{{"piece", std::string(1, field.rules().letter(landing.piece.kind))},
                  {"cells", cells},
                  {"spin", spin_names[landing.spin]}};
    };
    all["costliest"].push_back({{"number", judgement.number},
                                {"time_ms", judgement.move.began.count()},
                                {"cost", judgement.cost / 100.0},
                                {"reason", flaw_names[judgement.flaw]},
                                {"board", field.board().picture()},
                                {"played", placement(judgement.move.landing)},
                                {"best", placement(judgement.best)}});
  }
  return all.dump();
}

}  // namespace minowell::bot
