#include "replay/journal_codec.hpp"

#include <optional>

namespace minowell {
namespace {

constexpr std::string_view journal_magic = "MWJOURNL";
constexpr std::size_t frame_overhead = 12;

struct Frame {
  /// Nothing if it is cut off or damaged.
  std::optional<std::string_view> body{};
  bool damaged = false;
};

/// The size stands twice, so that a damaged one is not mistaken for the end of the file.
Frame read_frame(ByteReader& in) {
  if (in.left() < frame_overhead) return {};
  const std::uint32_t size = in.word("a frame");
  if (in.word("a frame") != ~size) return {.damaged = true};
  const std::uint32_t checksum = in.word("a frame");
  if (size > in.left()) return {};
  const std::string_view body = in.raw(size, "a frame");
  return checksum_of(body) == checksum ? Frame{body} : Frame{.damaged = true};
}

}  // namespace

std::string encode_journal(const Replay& replay, const Written& before) {
  ByteWriter out;
  ByteWriter body;
  if (before == Written{}) {
    out.raw(journal_magic);
    out.number(journal_format);
    write_head(body, replay);
  }
  write_stretch(body, replay, before);
  const auto size = static_cast<std::uint32_t>(body.bytes().size());
  for (const std::uint32_t word : {size, ~size, checksum_of(body.bytes())}) out.word(word);
  out.raw(body.bytes());
  return out.bytes();
}

JournalContents decode_journal(std::string_view bytes) {
  KnownRules known;
  return decode_journal(bytes, known);
}

JournalContents decode_journal(std::string_view bytes, KnownRules& known) {
  ByteReader in(bytes);
  if (in.raw(journal_magic.size(), "the first bytes") != journal_magic) throw Fault("not a minowell journal");
  read_version(in, journal_format, "journal format");
  JournalContents contents;
  Frame frame = read_frame(in);
  if (!frame.body) throw Fault("its beginning is damaged");
  for (; frame.body; frame = read_frame(in)) {
    ByteReader body(*frame.body);
    try {
      if (contents.size == 0) contents.replay = read_head(body, known);
      read_stretch(body, contents.replay);
    } catch (const TooNew&) {
      throw;
    } catch (const Fault& fault) {
      throw TooNew(std::string("it is whole, but needs a newer version of minowell: ") + fault.what());
    }
    contents.size = in.position();
  }
  contents.damaged = frame.damaged;
  return contents;
}

}  // namespace minowell
