#include "replay/codec.hpp"

#include <optional>
#include <utility>

#include "replay/format_one.hpp"

namespace minowell {
namespace {

/// A `ReplayReader` builds a replay from a header and its segments, in either format.
class ReplayReader {
 public:
  ReplayReader(ByteReader& header, int format, KnownRules& known)
      : replay_(read_header(header, format, known)) {
    if (format == 1) old_.emplace();
  }

  bool is_old() const { return old_.has_value(); }

  void read(ByteReader& segment) {
    if (old_) {
      old_->read_segment(segment, replay_);
    } else {
      read_segment(segment, replay_);
    }
  }

  Replay finish() && {
    if (old_) old_->write_logs(replay_);
    return std::move(replay_);
  }

 private:
  Replay replay_;
  std::optional<FormatOneReader> old_;
};

/// Checks the container of a replay file, and returns its format and its decompressed body.
std::pair<int, std::string> open_container(std::string_view bytes) {
  if (!bytes.starts_with(replay_magic))
    throw InputError(bytes.empty() ? "the file is empty" : "not a minowell replay");
  if (bytes.size() > max_replay_bytes) throw InputError("larger than the limit of 64 MiB");
  ByteReader in(bytes);
  in.raw(replay_magic.size(), "the first bytes");
  const int format = read_version(in, replay_format, "replay format");
  const std::size_t size = in.number(max_replay_bytes, "the size");
  const std::string_view packed = in.text(max_replay_bytes, "the game");
  const std::uint32_t checksum = checksum_of(bytes.substr(0, in.position()));
  if (in.u32("the checksum") != checksum) throw InputError("damaged: the checksum does not match");
  if (in.left() > 0) in.fail("there is more after the checksum");
  return {format, expanded(packed, size)};
}

constexpr std::string_view journal_magic = "MWJOURNL";
/// A frame begins with three words: the size of its body, the complement of that size, and the body's CRC-32.
constexpr std::size_t frame_overhead = 12;

struct Frame {
  /// The body is missing if the frame is cut off or damaged.
  std::optional<std::string_view> body{};
  bool damaged = false;
};

/// The size is stored twice, so that a corrupt size is not mistaken for a frame that a crash has cut off.
Frame read_frame(ByteReader& in) {
  if (in.left() < frame_overhead) return {};
  const std::uint32_t size = in.u32("a frame");
  if (in.u32("a frame") != ~size) return {.damaged = true};
  const std::uint32_t checksum = in.u32("a frame");
  if (size > in.left()) return {};
  const std::string_view body = in.raw(size, "a frame");
  return checksum_of(body) == checksum ? Frame{body} : Frame{.damaged = true};
}

std::string framed(const ByteWriter& body) {
  ByteWriter out;
  const auto size = static_cast<std::uint32_t>(body.bytes().size());
  for (const std::uint32_t word : {size, ~size, checksum_of(body.bytes())}) out.u32(word);
  out.raw(body.bytes());
  return out.bytes();
}

ByteWriter journal_start() {
  ByteWriter out;
  out.raw(journal_magic);
  out.number(journal_format);
  return out;
}

int read_journal_start(ByteReader& in) {
  if (in.raw(journal_magic.size(), "the first bytes") != journal_magic)
    throw InputError("not a minowell journal");
  return read_version(in, journal_format, "journal format");
}

}  // namespace

std::string wrap_replay_body(std::string_view body, int format) {
  ByteWriter out;
  out.raw(replay_magic);
  out.number(format);
  out.number(body.size());
  out.text(compressed(body));
  out.u32(checksum_of(out.bytes()));
  return out.bytes();
}

std::string encode_replay(const Replay& replay) {
  ByteWriter body;
  write_header(body, replay);
  write_segment(body, replay, {});
  return wrap_replay_body(body.bytes());
}

Replay decode_replay(std::string_view bytes) {
  const auto [format, body] = open_container(bytes);
  ByteReader in(body);
  KnownRules known;
  ReplayReader reader(in, format, known);
  reader.read(in);
  return std::move(reader).finish();
}

std::string encode_journal(const Replay& replay, const WriteProgress& before) {
  const bool begins = before == WriteProgress{};
  ByteWriter body;
  if (begins) write_header(body, replay);
  write_segment(body, replay, before);
  return (begins ? journal_start().bytes() : "") + framed(body);
}

std::string encode_journal_upgrade(const Replay& replay) {
  ByteWriter body = journal_start();
  write_header(body, replay);
  write_segment(body, replay, {});
  return framed(body);
}

JournalContents decode_journal(std::string_view bytes) {
  KnownRules known;
  return decode_journal(bytes, known);
}

JournalContents decode_journal(std::string_view bytes, KnownRules& known) {
  ByteReader in(bytes);
  const int format = read_journal_start(in);
  Frame frame = read_frame(in);
  if (!frame.body) throw InputError("its beginning is damaged");
  std::optional<ReplayReader> reader;
  std::size_t size = 0;
  for (; frame.body; frame = read_frame(in)) {
    ByteReader body(*frame.body);
    try {
      if (!reader) {
        reader.emplace(body, format, known);
      } else if (frame.body->starts_with(journal_magic)) {
        reader.emplace(body, read_journal_start(body), known);
      }
      reader->read(body);
    } catch (const NewerVersionError&) {
      throw;
    } catch (const InputError& error) {
      // The checksum matched, so the frame is as its writer meant it. It must not be treated as damaged.
      throw NewerVersionError(std::string("it is whole, but needs a newer version of minowell: ") +
                              error.what());
    }
    size = in.position();
  }
  const bool is_old = reader->is_old();
  return {std::move(*reader).finish(), size, frame.damaged, is_old};
}

}  // namespace minowell
