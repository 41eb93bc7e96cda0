#include "bot/route.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

namespace minowell::bot {
namespace {

/// Some keys, and the game after them. It is played no further than the lock of one piece.
class Attempt {
 public:
  explicit Attempt(Game game) : game_(std::move(game)) {}

  const Playfield& field() const { return game_.field(); }
  const std::vector<Keystroke>& keys() const { return keys_; }
  const std::optional<Landing>& locked() const { return locked_; }
  bool done() const { return locked_ || !field().piece(); }

  void wait(Millis time) {
    watch([&](Reporter report) { game_.advance_to(game_.now() + time, report); });
  }

  void tap(Action action, Millis gap) {
    key(GameInput::Kind::tap, action);
    if (!done()) wait(gap);
  }

  void sink(Millis gap) {
    hold_down([&] { return field().resting(); });
    if (!done()) wait(gap);
  }

  void finish(Millis gap) {
    if (field().rules().allows(Action::drop)) tap(Action::drop, gap);
    if (!done()) hold_down([] { return false; });
  }

 private:
  template <class Enough>
  void hold_down(Enough enough) {
    key(GameInput::Kind::press, Action::down);
    while (!done() && !enough()) wait(std::chrono::ceil<Millis>(game_.deadline() - game_.now()));
    key(GameInput::Kind::release, Action::down);
  }

  void key(GameInput::Kind kind, Action action) {
    keys_.push_back({std::chrono::ceil<Millis>(game_.now()), {kind, action}});
    watch([&](Reporter report) { game_.apply({kind, action}, report); });
  }

  template <class Step>
  void watch(Step step) {
    std::vector<Event> events;
    step(Reporter(events));
    for (const Event& event : events) {
      const auto* const lock = std::get_if<event::Locked>(&event);
      if (lock != nullptr && !locked_) locked_ = {lock->piece, lock->clear.spin};
    }
  }

  Game game_;
  std::vector<Keystroke> keys_;
  std::optional<Landing> locked_;
};

/// Tries keys, the fewest first, until the best placement is reached or nothing new can be.
class RouteSearch {
 public:
  RouteSearch(const Attempt& start, std::span<const Landing> wanted, Millis gap)
      : wanted_(wanted), gap_(gap), best_(start) {
    best_.finish(gap_);
    consider(start, 0);
  }

  std::vector<Keystroke> best_route() {
    while (!wanted_.empty() && !open_.empty()) {
      const auto next = open_.extract(open_.begin());
      explore(next.mapped(), next.key());
    }
    return best_.keys();
  }

 private:
  void explore(const Attempt& from, int cost) {
    const Playfield& field = from.field();
    // The piece in hold is worth having only if some wanted placement is of another kind.
    const bool other_kind = std::ranges::any_of(
        wanted_, [&](const Landing& one) { return one.piece.kind != field.piece()->kind; });
    for (const Action action : {Action::hold, Action::morph, Action::cw, Action::ccw, Action::flip,
                                Action::left, Action::right, Action::down}) {
      const bool swaps = action == Action::hold || action == Action::morph;
      if (!field.rules().allows(action) || (swaps && !other_kind)) continue;
      Attempt next = from;
      next.tap(action, gap_);
      consider(std::move(next), cost + (action == Action::down ? 3 : 1));
    }
    if (field.resting()) return;
    Attempt sunk = from;
    sunk.sink(gap_);
    consider(std::move(sunk), cost + 4);
  }

  void consider(Attempt attempt, int cost) {
    if (attempt.done()) {
      keep_if_better(attempt);
      return;
    }
    const Playfield& field = attempt.field();
    const Piece& piece = *field.piece();
    if (!seen_.emplace(piece.kind, piece.state, piece.at.x, piece.at.y, field.spin(), field.hold_spent())
             .second)
      return;
    if (rank_of(field.rules(), {field.landing(), field.resting() ? field.spin() : Spin::none}, true) <
        wanted_.size()) {
      Attempt finished = attempt;
      finished.finish(gap_);
      keep_if_better(finished);
    }
    open_.emplace(cost, std::move(attempt));
  }

  /// Before the lock, a mini may yet count as a full spin.
  std::size_t rank_of(const Rules& rules, const Landing& landing, bool before_lock) const {
    const Spin spin = before_lock && landing.spin == Spin::mini ? Spin::full : landing.spin;
    return std::ranges::find_if(wanted_,
                                [&](const Landing& one) {
                                  return spin >= one.spin && same_cells(rules, one.piece, landing.piece);
                                }) -
           wanted_.begin();
  }

  void keep_if_better(const Attempt& attempt) {
    if (!attempt.locked()) return;
    const std::size_t rank = rank_of(attempt.field().rules(), *attempt.locked(), false);
    if (rank == wanted_.size()) return;
    best_ = attempt;
    wanted_ = wanted_.first(rank);
  }

  /// Those that are better than the best so far.
  std::span<const Landing> wanted_;
  Millis gap_;
  Attempt best_;
  std::multimap<int, Attempt> open_;
  std::set<std::tuple<int, int, int, int, Spin, bool>> seen_;
};

}  // namespace

std::vector<Keystroke> find_route(const Game& game, std::span<const Landing> wanted, Millis start,
                                  Millis gap) {
  Attempt attempt(game);
  attempt.wait(start - whole_millis(game.now()));
  if (attempt.done()) return {};
  // Where keys act on the next frame, each needs a frame of its own.
  if (game.rules().pace == Pace::frames)
    gap = std::max(gap, std::chrono::ceil<Millis>(game.rules().frames.length));
  return RouteSearch(attempt, wanted, gap).best_route();
}

}  // namespace minowell::bot
