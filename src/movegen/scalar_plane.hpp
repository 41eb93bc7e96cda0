#pragma once

#include "movegen/plane.hpp"

namespace minowell::movegen {

/// A low plane in four ordinary words, for any processor.
struct ScalarPlane {
  using Layout = Low;

  Low::Bits words;

  static ScalarPlane of(const Low::Bits& bits) { return {bits}; }
  Low::Bits bits() const { return words; }

  ScalarPlane operator&(const ScalarPlane& other) const {
    return {words[0] & other.words[0], words[1] & other.words[1], words[2] & other.words[2],
            words[3] & other.words[3]};
  }
  ScalarPlane operator|(const ScalarPlane& other) const {
    return {words[0] | other.words[0], words[1] | other.words[1], words[2] | other.words[2],
            words[3] | other.words[3]};
  }
  ScalarPlane operator-(const ScalarPlane& other) const {
    return {words[0] & ~other.words[0], words[1] & ~other.words[1], words[2] & ~other.words[2],
            words[3] & ~other.words[3]};
  }

  template <Cell By>
  ScalarPlane moved() const {
    return {word_moved<By, 0>(), word_moved<By, 1>(), word_moved<By, 2>(), word_moved<By, 3>()};
  }

  bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }

 private:
  template <Cell By, int Word>
  std::uint64_t word_moved() const {
    constexpr Low::Move move = Low::move(Word, By);
    return std::get<move.source>(words) << move.left >> move.right;
  }
};

}  // namespace minowell::movegen
