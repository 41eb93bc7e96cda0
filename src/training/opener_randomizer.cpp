#include "training/opener_randomizer.hpp"

#include <algorithm>

#include "analysis/clear_hint.hpp"

namespace minowell {
namespace {

Queue shuffled(PieceSet bag, Random& random) {
  Queue pieces = pieces_in(bag);
  for (int left = static_cast<int>(pieces.size()); left > 1; --left)
    std::swap(pieces[left - 1], pieces[random.below(left)]);
  return pieces;
}

}  // namespace

PieceSet OpenerRandomizer::Side::without(PieceSet bag, movegen::Tetromino piece) const {
  return from_bags && bag.reset(ordinal(piece)).any() ? bag : whole_bag;
}

bool OpenerRandomizer::Side::can_finish(Blueprint::Progress stage, PieceSet bag) {
  if (stage.placed == blueprint.all()) return true;
  const auto [entry, is_new] = known.try_emplace({stage, bag.to_ulong()}, false);
  if (!is_new) return entry->second;
  std::vector<Blueprint::Progress> next;
  return entry->second = std::ranges::any_of(pieces_in(bag), [&](movegen::Tetromino piece) {
           blueprint.advance({&stage, 1}, piece, next);
           return std::ranges::any_of(next,
                                      [&](auto later) { return can_finish(later, without(bag, piece)); });
         });
}

// Each piece is drawn at random from those in the bag that leave a way to finish.
Queue OpenerRandomizer::Side::draw(Random& random) {
  Queue queue;
  PieceSet bag = whole_bag;
  std::vector<Blueprint::Progress> stages;
  std::vector<Blueprint::Progress> next;
  while (queue.size() <= blueprint.parts().size()) {
    const Queue candidates = shuffled(bag, random);
    const auto drawn = std::ranges::find_if(candidates, [&](movegen::Tetromino piece) {
      blueprint.advance(stages, piece, next);
      return std::ranges::any_of(next, [&](auto stage) { return can_finish(stage, without(bag, piece)); });
    });
    if (drawn == candidates.end()) return {};
    queue.push_back(*drawn);
    bag = without(bag, *drawn);
    std::swap(stages, next);
  }
  for (const PieceSet rest : {bag, whole_bag})
    std::ranges::copy(shuffled(rest, random), std::back_inserter(queue));
  return queue;
}

OpenerRandomizer::OpenerRandomizer(const Opener& opener, const Reach& reach)
    : sides_{{{opener.blueprint.under(reach)}, {opener.blueprint.under(reach).mirrored()}}},
      perfect_clear_(opener.perfect_clear),
      search_(reach) {
  Random any(0, Random::Stream::pieces);
  for (Side& side : sides_) {
    if (!side.draw(any).empty()) continue;
    side.from_bags = false;
    side.known.clear();
  }
}

std::optional<OpenerQueue> OpenerRandomizer::checked(bool mirrored, const Queue& queue) {
  Blueprint& blueprint = sides_[mirrored ? 1 : 0].blueprint;
  if (!blueprint.can_finish(0, queue)) return std::nullopt;
  if (!perfect_clear_) return OpenerQueue{blueprint, mirrored, queue};

  Queue rest = queue;
  for (const Blueprint::Part& part : blueprint.parts()) rest.erase(std::ranges::find(rest, part.piece));
  rest.resize(whole_bag.size());
  const ClearHint clear = find_perfect_clear(search_, blueprint.stack_after(blueprint.all()), {rest});
  if (clear.line.empty()) return std::nullopt;
  return OpenerQueue{blueprint, mirrored, queue, static_cast<int>(clear.line.size())};
}

std::optional<OpenerQueue> OpenerRandomizer::deal_for(bool mirrored, Random& random) {
  // The shape is certain, but a perfect clear after it is a matter of luck.
  constexpr int most_tries = 200;
  for (int tries = 0; tries < most_tries; ++tries) {
    if (std::optional<OpenerQueue> dealt = checked(mirrored, sides_[mirrored ? 1 : 0].draw(random)))
      return dealt;
  }
  return std::nullopt;
}

std::optional<OpenerQueue> OpenerRandomizer::deal(Random& random, bool mirrored) {
  const bool first_side = random.below(2) == 0;
  std::optional<OpenerQueue> dealt = deal_for(first_side, random);
  if (!dealt) dealt = deal_for(!first_side, random);
  if (!dealt || dealt->mirrored == mirrored) return dealt;
  return checked(mirrored, dealt->queue).value_or(*dealt);
}

std::optional<OpenerQueue> OpenerRandomizer::flipped(const OpenerQueue& dealt, Random& random) {
  const std::optional<OpenerQueue> same_pieces = checked(!dealt.mirrored, dealt.queue);
  return same_pieces ? same_pieces : deal_for(!dealt.mirrored, random);
}

}  // namespace minowell
