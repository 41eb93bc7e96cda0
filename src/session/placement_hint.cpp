#include "session/placement_hint.hpp"

#include <utility>

#include "analysis/clear_hint.hpp"
#include "bot/bot.hpp"
#include "movegen/conversion.hpp"

namespace minowell {

void PlacementHint::update(const Playfield& field) {
  const std::pair position(Setup::of(field), field.hold_used());
  if (std::exchange(asked_about_, position) == position) return;
  const std::stop_token stop = canceller_.renew();
  answer_ = {};
  if (!field.piece()) return;
  if (kind_ == Kind::bot) {
    answer_ = bot_worker_.post([observation = bot::Observation(field), stop]() -> Job<Answer> {
      const std::optional<Piece> piece = co_await bot::hint_for(observation, stop);
      co_return Answer{piece};
    });
    return;
  }
  answer_ = bot_worker_.post([field] {
    const ClearHint hint = ClearFinder(field.config().rules).with(PiecesToPlay::seen_in(field), field);
    if (hint.line.empty()) return Answer{.pieces = hint.pieces_needed};
    return Answer{movegen::piece_of(field.rules(), hint.line.front()), static_cast<int>(hint.line.size())};
  });
}

std::string PlacementHint::caption(const Translator& tr, const Playfield& field) const {
  if (!answer_.ready() || !field.piece()) return "";
  const auto& [piece, pieces] = answer_.wait();
  if (kind_ == Kind::perfect_clear && !piece) {
    return pieces > 0 ? tr("A perfect clear takes {} pieces, more than are in sight.", pieces)
                      : tr("No perfect clear with the pieces in sight.");
  }
  std::string caption;
  if (kind_ == Kind::perfect_clear)
    caption = pieces > 1 ? tr("Perfect clear in {} pieces.", pieces) : tr("Perfect clear with one piece.");
  if (!piece || piece->kind == field.piece()->kind) return caption;
  const char letter = field.rules().letter(piece->kind);
  return caption + (caption.empty() ? "" : " ") +
         (field.rules().moves.hold ? tr("Hold first, then place the {}.", letter)
                                   : tr("Morph into the {} first.", letter));
}

}  // namespace minowell
