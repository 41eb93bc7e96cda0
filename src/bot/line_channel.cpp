#include "bot/line_channel.hpp"

#include "formats/document.hpp"

namespace minowell::bot {

std::optional<std::string> LineChannel::read(std::optional<Millis> patience) {
  if (!closed_ && unread_.find('\n') == std::string::npos) {
    const std::optional<std::string> bytes = channel_->read(patience);
    closed_ = !bytes;
    unread_ += bytes.value_or(unread_.empty() ? "" : "\n");
  }
  const std::size_t end = unread_.find('\n');
  if (std::min(end, unread_.size()) > max_text_bytes) throw Fault("a line is longer than 1 MiB");
  if (end == std::string::npos) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace minowell::bot
