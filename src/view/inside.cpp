#include "view/inside.hpp"

#include <utility>

namespace minowell::view {
namespace {

/// Returns row numbers, with those first that are most worth showing. Some come twice, or are out of range.
std::vector<int> rows_by_interest(const CellArray& array) {
  const int count = static_cast<int>(array.rows.size());
  std::vector<int> order(array.marks.size());
  std::ranges::transform(array.marks, order.begin(), [](const Mark& mark) { return mark.at.y; });
  for (int y = 0; y < count; ++y) {
    if (std::ranges::any_of(array.rows[y], &CellArray::Entry::falling)) order.push_back(y);
  }
  for (const int y : std::vector(order)) order.insert(order.end(), {y - 1, y + 1});
  const auto is_locked = [](const CellArray::Entry& entry) { return entry.colour && !entry.falling; };
  for (int y = count - 1; y >= 0; --y) {
    if (std::ranges::any_of(array.rows[y], is_locked)) order.push_back(y);
  }
  order.insert(order.end(), {0, array.visible_rows, array.visible_rows - 1, count - 1});
  for (int y = 0; y < count; ++y) order.push_back(y);
  return order;
}

std::vector<std::optional<int>> folded(const std::vector<bool>& shown) {
  const int count = static_cast<int>(shown.size());
  std::vector<std::optional<int>> lines;
  for (int y = 0; y < count; ++y) {
    // A fold over one row would save nothing.
    const bool alone = (y == 0 || shown[y - 1]) && (y + 1 == count || shown[y + 1]);
    if (shown[y] || alone) {
      lines.emplace_back(y);
    } else if (lines.empty() || lines.back()) {
      lines.emplace_back();
    }
  }
  return lines;
}

}  // namespace

std::vector<std::optional<int>> rows_to_show(const CellArray& array, int lines) {
  std::vector<bool> shown(array.rows.size(), std::ssize(array.rows) <= lines);
  for (const int y : rows_by_interest(array)) {
    if (y < 0 || std::cmp_greater_equal(y, shown.size()) || shown[y]) continue;
    shown[y] = true;
    shown[y] = std::ssize(folded(shown)) <= lines;
  }
  return folded(shown);
}

}  // namespace minowell::view
