#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <ranges>

// This header holds the small types that the whole program shares: a cell, a kind of piece, a rotation and a
// seat. Each is a type of its own, so that the compiler refuses one in place of another.
namespace minowell {

/// A cell is a place on the board, or a step between two places. x counts from the left wall, and y up from
/// the floor.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr bool operator==(Cell, Cell) = default;
};

inline constexpr Cell one_down{0, -1};

/// A kind of piece, such as T, is its place in `Rules::pieces`. It has no named values, as a rule file
/// defines the pieces.
enum class PieceKind : std::uint8_t {};

/// A piece's rotation states go clockwise from the one that it spawns in, and are named for the way that a T
/// points. SRS calls them 0, R, 2 and L. A piece with only two states has just the first two.
enum class RotationState : std::uint8_t { north, east, south, west };

/// The value of a rotation is its number of clockwise quarter turns.
enum class Rotation : std::uint8_t { cw = 1, half = 2, ccw = 3 };

enum class Spin : std::uint8_t { none, mini, full };

/// A seat is one player's place in a match, and is numbered from 0. A solo game has only the first. The
/// second has a name too, because two people can share a machine.
enum class Seat : std::uint8_t { first, second };

inline constexpr int max_seats = 8;

/// Returns the number behind a value of an enumeration.
template <class Enum>
constexpr int ordinal(Enum value) {
  return static_cast<int>(value);
}

/// Returns the values of an enumeration from 0 up to `count`, for a loop.
template <class Enum>
constexpr auto first_values(std::size_t count) {
  return std::views::iota(std::size_t{0}, count) |
         std::views::transform([](std::size_t number) { return static_cast<Enum>(number); });
}

/// An `ArrayBy` is indexed by an enumeration, and not by a plain number.
template <class Enum, class Value, std::size_t count>
struct ArrayBy : std::array<Value, count> {
  constexpr Value& operator[](Enum index) { return this->at(ordinal(index)); }
  constexpr const Value& operator[](Enum index) const { return this->at(ordinal(index)); }
};

template <class Value>
using PerSeat = ArrayBy<Seat, Value, max_seats>;

}  // namespace minowell
