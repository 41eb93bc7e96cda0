#include "online/room_link.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "online/terms.hpp"

namespace minowell::online {
namespace {

bool has_only(std::string_view text, std::string_view signs) {
  return std::ranges::all_of(lower_case(text), [signs](char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || signs.find(c) != std::string_view::npos;
  });
}

/// `LinkParts` is a link cut up, with nothing checked.
struct LinkParts {
  explicit LinkParts(std::string_view text) {
    text = trimmed(text.substr(0, text.find_first_of("?#")));
    if (const std::size_t end = text.find("://"); end != std::string_view::npos) {
      scheme = lower_case(text.substr(0, end));
      text.remove_prefix(end + 3);
    }
    authority = text.substr(0, text.find('/'));
    path = text.substr(authority.size());
  }

  std::string scheme = "http";
  std::string_view authority;
  std::string_view path;
};

[[noreturn]] void refuse_link(std::string_view text, std::string_view cause) {
  throw InputError(fmt::format("{} {}", in_quotes(text), cause));
}

}  // namespace

RoomLink RoomLink::to_server(std::string_view text) {
  if (text.size() > longest)
    refuse_link(text, fmt::format("is longer than the limit of {} characters", longest));
  const LinkParts parts(text);
  RoomLink link{.secure = parts.scheme == "https" || parts.scheme == "wss"};
  if (!link.secure && parts.scheme != "http" && parts.scheme != "ws")
    refuse_link(text, "must begin with http:// or https://");

  std::string_view host = parts.authority;
  link.port = link.secure ? 443 : 80;
  if (const std::size_t colon = host.rfind(':'); colon != std::string_view::npos && !host.ends_with(']')) {
    link.port = whole_number<std::uint16_t>(host.substr(colon + 1)).value_or(0);
    host = host.substr(0, colon);
  }
  if (link.port == 0) refuse_link(text, "needs a port from 1 to 65535");
  const bool in_brackets = host.starts_with('[') && host.ends_with(']');
  link.host = lower_case(in_brackets ? host.substr(1, host.size() - 2) : host);
  if (link.host.empty() || !has_only(link.host, in_brackets ? ":." : ".-_"))
    refuse_link(text, "names no server");

  for (const std::string_view name : split(parts.path, '/')) {
    if (!has_only(name, ".-_~%")) refuse_link(text, "has a character that a link cannot have");
    if (!name.empty()) link.folder.append("/").append(name);
  }
  return link;
}

RoomLink RoomLink::to_room(std::string_view text) {
  if (room_code(text))
    refuse_link(text, "needs both a server's address and a room's code, as in http://192.168.1.5:8317/K7QXM");
  RoomLink link = to_server(text);
  const std::size_t slash = link.folder.rfind('/');
  const std::optional<std::string> code = room_code(link.folder.substr(slash + 1));
  if (!code) {
    refuse_link(
        text, fmt::format("must end in a room's code of {} to {} letters and digits, as in {}/K7QXM",
                          shortest_code, longest_code, RoomLink{link.secure, link.host, link.port}.server()));
  }
  link.code = *code;
  link.folder.erase(slash);
  return link;
}

bool RoomLink::has_code(std::string_view text) {
  const LinkParts parts(text);
  return !parts.path.empty() && !parts.path.ends_with('/');
}

std::string RoomLink::authority() const {
  const std::string name = host.find(':') != std::string::npos ? '[' + host + ']' : host;
  return port == (secure ? 443 : 80) ? name : fmt::format("{}:{}", name, port);
}

}  // namespace minowell::online
