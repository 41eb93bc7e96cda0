#pragma once

#include <memory>
#include <utility>

namespace minowell {

/// A value that never changes, so that its copies can share it. Two are equal if their values are.
template <class T>
class Shared {
 public:
  Shared() = default;
  Shared(std::shared_ptr<const T> value) : value_(std::move(value)) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }
  bool operator==(const Shared& other) const { return value_ == other.value_ || **this == *other; }

 private:
  std::shared_ptr<const T> value_;
};

}  // namespace minowell
