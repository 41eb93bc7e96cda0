#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "planner/evaluation.hpp"

// This header describes a field to the value network, as a list of the features that it has. A feature is a
// plain fact, such as "the highest column has 9 rows". features.cpp defines them all.

namespace minowell::planner {

class Features {
 public:
  /// The features are numbered from 0 to one less than this.
  static constexpr int count = 959;

  void add(int feature) { numbers_[size_++] = static_cast<std::uint16_t>(feature); }
  std::span<const std::uint16_t> numbers() const { return std::span(numbers_).first(size_); }

 private:
  std::array<std::uint16_t, 40> numbers_;
  std::size_t size_ = 0;
};

Features features_of(const Field& field, Outlook outlook);

}  // namespace minowell::planner
