#include "online/server.hpp"

#include <fmt/format.h>

#include <utility>

#include "online/terms.hpp"

namespace minowell::online {

using Reason = Farewell::Reason;

void Server::Connection::dismiss(const Farewell& farewell) {
  room = nullptr;
  peer->send(encode(farewell));
  std::exchange(peer, nullptr)->close();
}

void Server::refuse(Connection& connection, const Refusal& refusal, Millis now) const {
  const Farewell farewell = refusal.farewell();
  host_.log(fmt::format("{}{} is refused: {}{}", connection.code ? "room " + *connection.code + ": " : "",
                        connection.address, reason_names[farewell.reason],
                        farewell.detail.empty() ? "" : " (" + farewell.detail + ")"));
  if (connection.room != nullptr) connection.room->expel(connection, now);
  connection.dismiss(farewell);
}

Server::ConnectionId Server::open(std::unique_ptr<Peer> peer, const std::string& address,
                                  std::string_view code, Millis now) {
  Connection& connection = connections_[++last_id_];
  connection.peer = std::move(peer);
  connection.address = printable(address);
  connection.code = room_code(code);
  connection.opened_at = now;
  Address& from = addresses_[connection.address];
  if (++from.connections > limits_.connections_per_address) {
    refuse(connection, Refusal(Reason::too_many_connections), now);
  } else if (!from.attempts.take(limits_.attempts_per_address, now)) {
    refuse(connection, Refusal(Reason::too_many_attempts), now);
  } else if (std::ssize(connections_) > limits_.connections) {
    refuse(connection, Refusal(Reason::server_full), now);
  }
  return last_id_;
}

Room& Server::room_for(const Connection& connection, const Hello& hello) {
  if (winding_down_ && !hello.resumption) throw Refusal(Reason::shutting_down);
  if (!connection.code) {
    throw Refusal(Reason::no_such_room,
                  fmt::format("a code has {} to {} letters and digits", shortest_code, longest_code));
  }
  const std::string& code = *connection.code;
  const auto found = rooms_.find(code);
  if (!hello.new_room || hello.resumption) {
    if (found == rooms_.end()) throw Refusal(Reason::no_such_room);
    return found->second;
  }
  if (found != rooms_.end() && !found->second.deserted()) throw Refusal(Reason::code_taken);
  rooms_.erase(code);
  if (std::ssize(rooms_) >= limits_.rooms) throw Refusal(Reason::server_full);
  Room& room = rooms_.try_emplace(code, host_, code, *hello.new_room).first->second;
  host_.log(fmt::format("room {}: opened by {}", code, connection.address));
  return room;
}

void Server::greet(Connection& connection, const ClientMessage& message, Millis now) {
  const auto* const hello = std::get_if<Hello>(&message);
  if (hello == nullptr) throw InputError("a connection begins with a hello");
  if (hello->versions != Versions{}) throw Refusal(Reason::other_version);
  Room& room = room_for(connection, *hello);
  room.admit(connection, *hello, now);
  connection.room = &room;
}

int Server::bots() const {
  int bots = 0;
  for (const auto& [code, room] : rooms_) bots += room.bots();
  return bots;
}

void Server::receive(ConnectionId id, std::string_view message, Millis now) {
  const auto found = connections_.find(id);
  if (found == connections_.end() || !found->second.peer) return;
  Connection& connection = found->second;
  try {
    if (!connection.messages.take(limits_.messages, now)) throw Refusal(Reason::too_many_messages);
    const ClientMessage read = read_client_message(message);
    if (connection.room == nullptr) {
      greet(connection, read, now);
      return;
    }
    const auto* const wish = std::get_if<Wish>(&read);
    if (wish == nullptr || wish->kind != Wish::Kind::add_bot || bots() < limits_.bots)
      connection.room->receive(connection, read, now);
  } catch (const Refusal& refusal) {
    refuse(connection, refusal, now);
  } catch (const InputError& error) {
    refuse(connection, Refusal(Reason::wrong_message, error.what()), now);
  }
}

void Server::drop(ConnectionId id) {
  const auto found = connections_.find(id);
  if (found == connections_.end()) return;
  Connection& connection = found->second;
  if (Room* const room = std::exchange(connection.room, nullptr)) room->lose(connection);
  connection.peer.reset();
}

void Server::wind_down() {
  winding_down_ = true;
  for (auto& [code, room] : rooms_) room.wind_down();
}

void Server::shut_down() {
  winding_down_ = true;
  for (auto& [id, connection] : connections_) {
    if (connection.peer) connection.dismiss({.reason = Reason::shutting_down});
  }
  rooms_.clear();
}

void Server::advance(Millis now) {
  for (auto& [code, room] : rooms_) room.advance(now);
  std::erase_if(rooms_, [this](const auto& entry) {
    if (entry.second.deserted()) host_.log(fmt::format("room {}: closed", entry.first));
    return entry.second.deserted();
  });
  for (auto next = connections_.begin(); next != connections_.end();) {
    Connection& connection = next->second;
    if (connection.peer && connection.room == nullptr && now > connection.opened_at + limits_.hello_time)
      refuse(connection, Refusal(Reason::silent), now);
    if (connection.peer) {
      ++next;
    } else {
      --addresses_.at(connection.address).connections;
      next = connections_.erase(next);
    }
  }
  std::erase_if(addresses_, [now](const auto& entry) {
    return entry.second.connections == 0 && entry.second.attempts.unused(now);
  });
}

}  // namespace minowell::online
