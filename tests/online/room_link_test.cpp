#include "online/room_link.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"

namespace minowell::test {
namespace {

using online::RoomLink;

TEST(RoomLinks, AreReadAsPeopleTypeAndPasteThem) {
  for (const auto& [typed, meant] : std::vector<std::pair<std::string, std::string>>{
           {"http://127.0.0.1:8317/K7QXM", "http://127.0.0.1:8317/K7QXM"},
           {" HTTP://Example.test:80//k7qxm/?from=chat#top\r\n", "http://example.test/K7QXM"},
           {"192.168.1.5:8317/abcd", "http://192.168.1.5:8317/ABCD"},
           {"wss://example.test:443/Games/ABCD", "https://example.test/Games/ABCD"},
           {"ws://[::1]:9/ABCD", "http://[::1]:9/ABCD"},
           {"https://[::1]/ABCD", "https://[::1]/ABCD"}}) {
    EXPECT_EQ(RoomLink::to_room(typed).text(), meant);
  }
  EXPECT_EQ(RoomLink::to_server("example.test/games/").server(), "http://example.test/games");
}

TEST(RoomLinks, SayWhatIsWrongWithThem) {
  for (const auto& [typed, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "names no server"},
           {"ftp://a/ABCD", "must begin with http"},
           {"http://a:99999/ABCD", "needs a port"},
           {"http://a:/ABCD", "needs a port"},
           {"http://me@a/ABCD", "names no server"},
           {"http://a/x\r\nHost: b/ABCD", "a character that a link cannot have"},
           {"http://a:1", "as in http://a:1/K7QXM"},
           {"K7QXM", "needs both a server's address and a room's code"},
           {"http://a/ABC", "4 to 16 letters"},
           {std::string(400, 'a'), "limit of 300"}}) {
    EXPECT_THAT([link = typed] { RoomLink::to_room(link); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace minowell::test
