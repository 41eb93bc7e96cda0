#pragma once

#include <string>
#include <string_view>

namespace minowell::online {

/// A `RoomLink` is the address of a server followed by a room's code, such as
/// "http://192.168.1.5:8317/K7QXM".
struct RoomLink {
  static constexpr std::size_t longest = 300;

  bool secure = false;
  /// This is a name, or an IP address with no brackets.
  std::string host{};
  int port = 80;
  /// A server behind a proxy may be in a folder, such as "/games". Otherwise this is empty.
  std::string folder{};
  std::string code{};

  // These two take http, https, ws, wss or no scheme, and throw an InputError that says what is wrong.
  static RoomLink to_room(std::string_view text);
  /// The link has no code yet.
  static RoomLink to_server(std::string_view text);
  /// Returns whether the text goes on after the host, and does not end in a slash.
  static bool has_code(std::string_view text);

  /// Returns the host, and the port unless that is the usual one.
  std::string authority() const;
  std::string path() const { return folder + '/' + code; }
  std::string server() const { return (secure ? "https://" : "http://") + authority() + folder; }
  std::string text() const { return server() + '/' + code; }

  bool operator==(const RoomLink&) const = default;
};

}  // namespace minowell::online
