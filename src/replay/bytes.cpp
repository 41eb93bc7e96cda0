#include "replay/bytes.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <new>

#include "base/error.hpp"

namespace minowell {
namespace {

const Bytef* for_zlib(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(std::to_address(bytes.begin()));
}

}  // namespace

void ByteWriter::number(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) bytes_ += static_cast<char>(value | 0x80U);
  bytes_ += static_cast<char>(value);
}

void ByteWriter::u32(std::uint32_t value) {
  for (unsigned shift = 0; shift < 32; shift += 8) bytes_ += static_cast<char>(value >> shift);
}

void ByteWriter::text(std::string_view text) {
  number(text.size());
  raw(text);
}

std::string_view ByteReader::raw(std::size_t count, std::string_view what) {
  if (count > rest_.size()) throw InputError(fmt::format("cut off at byte {}, in {}", size_, what));
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

std::uint64_t ByteReader::any_number(std::string_view what) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(raw(1, what).front());
    if (shift == 63 && byte > 1) break;
    value |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return value;
  }
  fail(fmt::format("{} has more than 64 bits", what));
}

std::uint64_t ByteReader::at_most(std::uint64_t highest, std::string_view what) {
  const std::uint64_t value = any_number(what);
  if (value > highest) fail(fmt::format("{} is given as {}, and the limit is {}", what, value, highest));
  return value;
}

std::uint32_t ByteReader::u32(std::string_view what) {
  std::uint32_t value = 0;
  for (const char byte : raw(4, what))
    value = value >> 8U | std::uint32_t{static_cast<unsigned char>(byte)} << 24U;
  return value;
}

void ByteReader::fail(const std::string& cause) const {
  throw InputError(fmt::format("byte {}: {}", position(), cause));
}

std::uint32_t checksum_of(std::string_view bytes) {
  return crc32_z(0, for_zlib(bytes), bytes.size());
}

std::string compressed(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, for_zlib(bytes), bytes.size()) != Z_OK)
    throw std::bad_alloc();
  packed.resize(size);
  return packed;
}

std::string expanded(std::string_view packed, std::size_t size) {
  std::string bytes(size, '\0');
  uLongf expanded_size = size;
  const int status =
      uncompress(reinterpret_cast<Bytef*>(bytes.data()), &expanded_size, for_zlib(packed), packed.size());
  if (status != Z_OK || expanded_size != size) throw InputError("the compressed part is damaged");
  return bytes;
}

}  // namespace minowell
