#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The few kinds of value that binary files are made of.
namespace minowell {

class ByteWriter {
 public:
  const std::string& bytes() const { return bytes_; }

  void raw(std::string_view bytes) { bytes_ += bytes; }
  /// Seven bits to a byte, lowest first; the top bit says that more follow.
  void number(std::uint64_t value);
  /// Four bytes, lowest first.
  void word(std::uint32_t value);
  /// Its size as a number, and then its bytes.
  void text(std::string_view text);

 private:
  std::string bytes_;
};

/// Each call throws an InputError that says what was being read, and where, if it is missing or out of range.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : size_(bytes.size()), rest_(bytes) {}

  std::size_t position() const { return size_ - rest_.size(); }
  std::size_t left() const { return rest_.size(); }

  std::string_view raw(std::size_t count, std::string_view what);
  std::uint64_t any_number(std::string_view what);
  std::uint32_t word(std::string_view what);
  std::string_view text(std::size_t longest, std::string_view what) {
    return raw(number(longest, what), what);
  }

  /// From 0 to `highest`, which may be an enumeration's last value.
  template <class Number>
  Number number(Number highest, std::string_view what) {
    return static_cast<Number>(at_most(static_cast<std::uint64_t>(highest), what));
  }

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  std::uint64_t at_most(std::uint64_t highest, std::string_view what);

  std::size_t size_;
  std::string_view rest_;
};

/// CRC-32, as in zip and PNG.
std::uint32_t checksum_of(std::string_view bytes);

/// In the zlib format.
std::string compressed(std::string_view bytes);
/// Throws an InputError unless that gives exactly `size` bytes.
std::string expanded(std::string_view packed, std::size_t size);

}  // namespace minowell
