#include "bot/route.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

namespace minowell::bot {
namespace {

/// A `Route` is a sequence of keys, together with a copy of the game after them. It is played no further than
/// the lock of one piece.
class Route {
 public:
  explicit Route(Game game) : game_(std::move(game)) {}

  const Playfield& field() const { return game_.field(); }
  const std::vector<Keystroke>& keys() const { return keys_; }
  const std::optional<Landing>& locked() const { return locked_; }
  bool done() const { return locked_ || !field().piece(); }
  bool ran_out_of_time() const { return !locked_ && field().ending() == Ending::time_up; }

  void wait(Millis time) {
    run_step([&](EventSink report) { game_.advance_to(game_.now() + time, report); });
  }

  void tap(Action action, Millis gap) {
    key(GameInput::Kind::tap, action);
    if (!done()) wait(gap);
  }

  void soft_drop_to_floor(Millis gap) {
    const auto landed = [&] { return field().resting(); };
    const Rules& rules = field().rules();
    if (rules.timing == Timing::frames && rules.frames.soft_drop == FrameRules::SoftDrop::every_frame) {
      // This soft drop locks the piece as it lands, so gravity must take it down the last row.
      const auto nearly_landed = [&] { return field().piece()->at.y - field().landing().at.y <= 1; };
      if (!nearly_landed() && rules.time_per_row(field().score().level()) > rules.frame())
        soft_drop_until(nearly_landed);
      wait_until(landed);
    } else {
      soft_drop_until(landed);
    }
    if (!done()) wait(gap);
  }

  /// Locks the piece with a hard drop, or by holding soft drop where the rules have no hard drop.
  void finish(Millis gap) {
    if (field().rules().allows(Action::hard_drop)) tap(Action::hard_drop, gap);
    if (!done()) soft_drop_until([] { return false; });
  }

  /// Plays keys at their times, and returns where the piece locks. It returns nothing if the piece locks
  /// before it has had all its presses, or not within `gap` after them.
  std::optional<Landing> follow(std::span<const Keystroke> keys, Millis gap) {
    for (const Keystroke& next : keys) {
      while (!done() && !game_.over() && game_.now() < next.at)
        wait(std::chrono::ceil<Millis>(std::min<Time>(game_.deadline(), next.at) - game_.now()));
      if (done() && next.input.kind != GameInput::Kind::release) return std::nullopt;
      key(next.input.kind, next.input.action);
    }
    if (!done()) wait(gap);
    return locked_;
  }

 private:
  template <class Enough>
  void wait_until(Enough enough) {
    while (!done() && !enough()) wait(std::chrono::ceil<Millis>(game_.deadline() - game_.now()));
  }

  template <class Enough>
  void soft_drop_until(Enough enough) {
    key(GameInput::Kind::press, Action::soft_drop);
    wait_until(enough);
    key(GameInput::Kind::release, Action::soft_drop);
  }

  void key(GameInput::Kind kind, Action action) {
    keys_.push_back({std::chrono::ceil<Millis>(game_.now()), {kind, action}});
    run_step([&](EventSink report) { game_.apply({kind, action}, report); });
  }

  /// Runs a step of the game, and notes where the piece locks if it does.
  template <class Step>
  void run_step(Step step) {
    std::vector<Event> events;
    step(EventSink(events));
    for (const Event& event : events) {
      const auto* const lock = std::get_if<event::Locked>(&event);
      if (lock != nullptr && !locked_) locked_ = {lock->piece, lock->clear.spin};
    }
  }

  Game game_;
  std::vector<Keystroke> keys_;
  std::optional<Landing> locked_;
};

/// `RouteSearch` is a uniform-cost (Dijkstra) search over the states of the falling piece, in which each edge
/// is a key. A soft drop costs more than other keys, so routes without one are preferred.
///
/// The search starts with the fallback of dropping the piece where it is. Whenever a route reaches a wanted
/// placement, it becomes the best route, and `wanted_` shrinks to the placements that rank above it. The
/// search ends when none of those is left, or when no new state can be reached.
class RouteSearch {
 public:
  RouteSearch(const Route& start, std::span<const Landing> wanted, Millis gap)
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
  void explore(const Route& from, int cost) {
    const Playfield& field = from.field();
    // A hold or a morph is worth trying only if some wanted placement is for another kind of piece.
    const bool other_kind = std::ranges::any_of(
        wanted_, [&](const Landing& one) { return one.piece.kind != field.piece()->kind; });
    for (const Action action :
         {Action::hold, Action::morph, Action::rotate_cw, Action::rotate_ccw, Action::rotate_180,
          Action::move_left, Action::move_right, Action::soft_drop}) {
      const bool swaps = action == Action::hold || action == Action::morph;
      if (!field.rules().allows(action) || (swaps && !other_kind)) continue;
      Route next = from;
      next.tap(action, gap_);
      consider(std::move(next), cost + (action == Action::soft_drop ? 3 : 1));
    }
    if (field.resting()) return;
    Route dropped = from;
    dropped.soft_drop_to_floor(gap_);
    consider(std::move(dropped), cost + 4);
  }

  void consider(Route route, int cost) {
    if (route.done()) {
      keep_if_better(route);
      return;
    }
    const Playfield& field = route.field();
    const Piece& piece = *field.piece();
    if (!seen_.emplace(piece.kind, piece.state, piece.at.x, piece.at.y, field.spin(), field.hold_used())
             .second)
      return;
    if (rank_of(field.rules(), {field.landing(), field.resting() ? field.spin() : Spin::none}, true) <
        wanted_.size()) {
      Route finished = route;
      finished.finish(gap_);
      keep_if_better(finished);
    }
    open_.emplace(cost, std::move(route));
  }

  /// Returns the landing's index in `wanted_`, or the size of `wanted_` if it is not there. Before the lock,
  /// a mini spin may still turn out to count as a full spin.
  std::size_t rank_of(const Rules& rules, const Landing& landing, bool before_lock) const {
    const Spin spin = before_lock && landing.spin == Spin::mini ? Spin::full : landing.spin;
    return std::ranges::find_if(wanted_,
                                [&](const Landing& one) {
                                  return spin >= one.spin && same_cells(rules, one.piece, landing.piece);
                                }) -
           wanted_.begin();
  }

  void keep_if_better(const Route& route) {
    if (!route.locked()) return;
    const std::size_t rank = rank_of(route.field().rules(), *route.locked(), false);
    if (rank == wanted_.size()) return;
    best_ = route;
    wanted_ = wanted_.first(rank);
  }

  /// Only the placements that are better than the best route so far remain here.
  std::span<const Landing> wanted_;
  Millis gap_;
  Route best_;
  std::multimap<int, Route> open_;
  std::set<std::tuple<PieceKind, RotationState, int, int, Spin, bool>> seen_;
};

/// Where keys act on the next frame, each needs a frame of its own. The arcade style of auto shift must also
/// see a frame between two taps, or it takes them for one hold.
Millis shortest_gap(const Rules& rules) {
  const int frames = rules.frames.auto_shift == FrameRules::AutoShift::arcade ? 2 : 1;
  return std::chrono::ceil<Millis>(frames * rules.frame());
}

/// A `Stall` is a key and the key that undoes it. Tapped in turn, they keep resetting the lock delay.
using Stall = std::pair<Action, Action>;
/// A pause is best spent doing nothing, so that comes first.
constexpr std::array<std::optional<Stall>, 5> stalls{
    std::nullopt, Stall{Action::move_left, Action::move_right}, Stall{Action::move_right, Action::move_left},
    Stall{Action::rotate_cw, Action::rotate_ccw}, Stall{Action::rotate_ccw, Action::rotate_cw}};

/// Returns the keys with a pause before the one at `index`. A stall fills the pause with pairs of taps, which
/// are at most `longest_rest` apart.
std::vector<Keystroke> with_pause(std::span<const Keystroke> keys, std::size_t index, Millis pause,
                                  std::optional<Stall> stall, Millis longest_rest) {
  const std::span<const Keystroke> before = keys.first(index);
  std::vector<Keystroke> slowed(before.begin(), before.end());
  const std::int64_t taps = 2 * (pause / (2 * longest_rest) + 1);
  for (std::int64_t tap = 0; stall && tap < taps; ++tap) {
    slowed.push_back({keys[index].at + pause * tap / taps,
                      {GameInput::Kind::tap, tap % 2 == 0 ? stall->first : stall->second}});
  }
  for (const Keystroke& key : keys.subspan(index)) slowed.push_back({key.at + pause, key.input});
  return slowed;
}

}  // namespace

std::vector<Keystroke> find_route(const Game& game, std::span<const Landing> wanted, Millis start,
                                  Millis gap) {
  Route route(game);
  route.wait(start - whole_millis(game.now()));
  if (route.done()) return {};
  return RouteSearch(route, wanted, std::max(gap, shortest_gap(game.rules()))).best_route();
}

bool can_reach(const Game& game, const Landing& wanted, Millis gap) {
  const std::optional<Landing> reached =
      Route(game).follow(find_route(game, {&wanted, 1}, std::chrono::ceil<Millis>(game.now()), gap),
                         std::max(gap, shortest_gap(game.rules())));
  return reached && same_cells(game.rules(), reached->piece, wanted.piece);
}

// The pause goes before the first key if it can, where it looks like thinking. If the piece would fall too
// far meanwhile, it goes before a later key, and if the piece would lock, it is filled with a stall. Each
// such attempt is played on a copy of the game. If none locks the piece in its place, a shorter pause is
// tried. A pause that outlasts the game is as good, or the bot would hurry through its last pieces.
std::vector<Keystroke> slowed_route(const Game& game, std::vector<Keystroke> keys, Millis end, Millis gap) {
  gap = std::max({gap, shortest_gap(game.rules()), Millis{1}});
  const std::optional<Landing> place = Route(game).follow(keys, gap);
  if (keys.empty() || !place) return keys;
  const Millis lock_delay = whole_millis(game.rules().life.lock_delay.at(game.field().score().level()));
  const Millis longest_rest = std::max(gap, lock_delay * 9 / 10);
  for (Millis pause = end - keys.back().at; pause >= gap; pause = pause * 2 / 3) {
    for (const std::optional<Stall>& stall : stalls) {
      for (std::size_t index = 0; index < keys.size(); ++index) {
        if (keys[index].input.kind == GameInput::Kind::release) continue;
        Route route(game);
        if (route.follow(with_pause(keys, index, pause, stall, longest_rest), gap) == place ||
            route.ran_out_of_time())
          return route.keys();
      }
    }
  }
  return keys;
}

}  // namespace minowell::bot
