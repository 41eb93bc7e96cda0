#include "planner/features.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "planner/terrain.hpp"

// A network's weights are stored by feature number, so any change to this file needs the networks to be
// trained again.

namespace minowell::planner {
namespace {

/// A `Measure` is a number from 0 to `size` - 1. The product of two tells all their combinations apart.
struct Measure {
  int value = 0;
  int size = 0;

  constexpr Measure operator*(Measure other) const {
    return {value * other.size + other.value, size * other.size};
  }
};

/// A value beyond the bounds counts as the nearer bound.
constexpr Measure within(int value, int least, int most) {
  return {std::min(std::max(value, least), most) - least, most - least + 1};
}

/// A `Description` turns each measure into one feature, from a range of numbers that is the measure's own.
class Description {
 public:
  void add(Measure measure) {
    add_another(measure);
    first_free_ += measure.size;
  }
  /// Shares the range that the next measure will get. All that follow must be of the same kind.
  void add_another(Measure measure) {
    assert(first_free_ + measure.size <= Features::count);
    features_.add(first_free_ + measure.value);
  }

  const Features& features() const { return features_; }

 private:
  Features features_;
  int first_free_ = 0;
};

void describe_field(Description& description, const Field& field, const Terrain& terrain, Outlook outlook) {
  const int lift = field.risen + field.garbage;
  description.add(within(lift + terrain.stack_height(), 0, 23));
  description.add(within(lift + terrain.middle_height(), 4, 21));
  description.add(within(field.risen, 0, 9) * within(field.garbage, 0, 1));
  description.add(within(field.streaks.chain, 0, 15));
  description.add(within(field.streaks.combo, 0, 8));
  description.add(within(static_cast<int>(outlook.spare), 0, 6));
}

/// Plays the spins of up to two T-slots on `terrain`, so that the other features describe what they leave.
void describe_t_slots(Description& description, Terrain& terrain, Outlook outlook) {
  int lines = 0;
  // The kinds are no slot, an open slot for 0 to 2 lines, and one that needs a kick for 0 to 3.
  const auto play_slot = [&] {
    const std::optional<movegen::Placement> slot = find_t_slot(terrain);
    if (!slot) return 0;
    lines = terrain.place(*slot);
    return (slot->orientation == 2 ? 1 : 4) + lines;
  };
  const int wait = outlook.spare == movegen::Tetromino::t ? 0 : outlook.wait_for_t + 1;
  description.add(within(play_slot(), 0, 7) * within(wait, 0, 8));
  description.add(within(lines >= 2 ? play_slot() : 0, 0, 7));
}

void describe_surface(Description& description, const Terrain& terrain) {
  int cliffs = 0;
  Measure last_step;
#pragma GCC unroll 9
  for (int x = 1; x < Terrain::width; ++x) {
    const int rise = terrain.height(x) - terrain.height(x - 1);
    const Measure step = within(rise, -3, 3);
    if (x > 1) description.add(last_step * step);
    last_step = step;
    cliffs += std::abs(rise - (step.value - 3));
  }
  description.add(within(cliffs, 0, 15));
}

/// The floor is the height of the well. All that lies below it is covered.
void describe_well(Description& description, const Terrain& terrain, int well, int lift) {
  const int floor = terrain.height(well);
  description.add(within(well, 0, Terrain::width - 1) * within(terrain.rows_ready_at(well), 0, 5));
  description.add(within(floor + lift, 0, 17));

  // Each of the three rows from the floor up has four bits of `gaps`, which count its uncovered cells.
  unsigned gaps = 0;
  int volume = 0;
#pragma GCC unroll 10
  for (const int height : terrain.heights()) {
    gaps += 0x111U >> 4 * std::min(height - floor, 3);
    volume += height - floor;
  }
  for (const unsigned shift : {0U, 4U, 8U})
    description.add(within(static_cast<int>(gaps >> shift & 15U), 1, 8));
  description.add(within(volume / 4, 0, 23));
  const bool may_clear_all = floor + lift == 0 && terrain.stack_height() <= 4;
  description.add(within(may_clear_all ? volume / 2 + 1 : 0, 0, 17));
}

/// Says what kind the highest hole of a column is, what lies on it, and how deep it goes. `roofs` has the top
/// row of every run of holes.
Measure top_hole_of(const Terrain& terrain, int x, int floor, Terrain::Rows roofs) {
  const Terrain::Rows holes = terrain.holes(x);
  const int top = static_cast<int>(std::bit_width(holes));
  const Measure depth = within(std::countl_one(holes << (64 - top)), 1, 3);
  if (top <= floor) {
    // Kinds 0 to 2 are buried, with that many runs of holes to be dug out first.
    const Terrain::Rows higher = roofs >> top;
    const int rank = static_cast<int>(higher != 0) + static_cast<int>((higher & (higher - 1)) != 0);
    return within(rank, 0, 9) * within(terrain.height(x) - floor, 0, 6) * depth;
  }
  // Kind 3 is walled in. The others are open to one side for 1 to 3 rows, and from 7 on a piece can slide in.
  const auto [left, right] = terrain.sides_of(x);
  const int opening = std::clamp(top - std::min(left, right), 0, 3);
  const bool slides_in = (terrain.overhangs(x) >> (top - 1) & 1U) != 0;
  return within(3 + opening + (slides_in ? 3 : 0), 0, 9) * within(terrain.height(x) - top, 1, 7) * depth;
}

void describe_holes(Description& description, const Terrain& terrain, int floor) {
  Terrain::Rows rows_with_holes = 0;
  Terrain::Rows rows_with_several = 0;
  Terrain::Rows roofs = 0;
  int roof_count = 0;
  for (unsigned columns = terrain.columns_with_holes(); columns != 0; columns &= columns - 1) {
    const Terrain::Rows holes = terrain.holes(std::countr_zero(columns));
    const Terrain::Rows tops = holes & ~(holes >> 1U);
    rows_with_several |= rows_with_holes & holes;
    rows_with_holes |= holes;
    roofs |= tops;
    roof_count += count_sparse(tops);
  }
  description.add(within(count_sparse(rows_with_holes >> floor), 0, 7));
  description.add(within(count_sparse(rows_with_several), 0, 4));
  description.add(within(roof_count, 0, 9));
  for (unsigned columns = terrain.columns_with_holes(); columns != 0; columns &= columns - 1)
    description.add_another(top_hole_of(terrain, std::countr_zero(columns), floor, roofs));
}

}  // namespace

// With everything inlined, each measure's range of numbers is a constant.
[[gnu::flatten]] Features features_of(const Field& field, Outlook outlook) {
  Description description;
  Terrain terrain(field.stack);
  describe_field(description, field, terrain, outlook);
  describe_t_slots(description, terrain, outlook);
  const int well = terrain.lowest_column();
  describe_surface(description, terrain);
  describe_well(description, terrain, well, field.risen + field.garbage);
  describe_holes(description, terrain, terrain.height(well));
  return description.features();
}

}  // namespace minowell::planner
