#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Replay files and journals are made of a few kinds of binary value. This header reads and writes them, and
// wraps zlib's checksum and compression.

namespace minowell {

/// A `ByteWriter` appends values to a string of bytes.
class ByteWriter {
 public:
  const std::string& bytes() const { return bytes_; }

  void raw(std::string_view bytes) { bytes_ += bytes; }
  /// Writes a varint (unsigned LEB128): seven bits to a byte, lowest first, with the top bit set if more
  /// bytes follow.
  void number(std::uint64_t value);
  /// Writes four bytes in little-endian order.
  void u32(std::uint32_t value);
  /// Writes the size as a varint, and then the bytes.
  void text(std::string_view text);

 private:
  std::string bytes_;
};

/// A `ByteReader` reads what a `ByteWriter` wrote, and trusts none of it. If a value is missing or out of
/// range, the call throws an InputError that gives the position and `what`, the caller's name for the value.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : size_(bytes.size()), rest_(bytes) {}

  std::size_t position() const { return size_ - rest_.size(); }
  std::size_t left() const { return rest_.size(); }

  std::string_view raw(std::size_t count, std::string_view what);
  std::uint64_t any_number(std::string_view what);
  std::uint32_t u32(std::string_view what);
  std::string_view text(std::size_t longest, std::string_view what) {
    return raw(number(longest, what), what);
  }

  /// Reads a varint from 0 to `highest`, which may be the last value of an enumeration.
  template <class Number>
  Number number(Number highest, std::string_view what) {
    return static_cast<Number>(at_most(static_cast<std::uint64_t>(highest), what));
  }

  /// Throws an InputError that gives the current position and the cause.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  std::uint64_t at_most(std::uint64_t highest, std::string_view what);

  std::size_t size_;
  std::string_view rest_;
};

/// Returns the CRC-32 that zip and PNG use.
std::uint32_t checksum_of(std::string_view bytes);

/// Compresses the bytes in the zlib format.
std::string compressed(std::string_view bytes);
/// Decompresses `packed`. Throws an InputError unless that gives exactly `size` bytes.
std::string expanded(std::string_view packed, std::size_t size);

}  // namespace minowell
