#include "replay/replay_codec.hpp"

#include "replay/head_codec.hpp"
#include "replay/stretch_codec.hpp"

namespace minowell {
namespace {

std::string unsealed(std::string_view bytes) {
  if (!bytes.starts_with(replay_magic))
    throw Fault(bytes.empty() ? "the file is empty" : "not a minowell replay");
  if (bytes.size() > max_replay_bytes) throw Fault("larger than the limit of 64 MiB");
  ByteReader in(bytes);
  in.raw(replay_magic.size(), "the first bytes");
  read_version(in, replay_format, "replay format");
  const std::size_t size = in.number(max_replay_bytes, "the size");
  const std::string_view packed = in.text(max_replay_bytes, "the game");
  const std::uint32_t checksum = checksum_of(bytes.substr(0, in.position()));
  if (in.word("the checksum") != checksum) throw Fault("damaged: the checksum does not match");
  if (in.left() > 0) in.fail("there is more after the checksum");
  return expanded(packed, size);
}

}  // namespace

std::string sealed_replay(std::string_view body) {
  ByteWriter out;
  out.raw(replay_magic);
  out.number(replay_format);
  out.number(body.size());
  out.text(compressed(body));
  out.word(checksum_of(out.bytes()));
  return out.bytes();
}

std::string encode_replay(const Replay& replay) {
  ByteWriter body;
  write_head(body, replay);
  write_stretch(body, replay, {});
  return sealed_replay(body.bytes());
}

Replay decode_replay(std::string_view bytes) {
  const std::string body = unsealed(bytes);
  ByteReader in(body);
  KnownRules known;
  Replay replay = read_head(in, known);
  read_stretch(in, replay);
  return replay;
}

}  // namespace minowell
