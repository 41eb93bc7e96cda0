// These tests check what every operating system must provide alike.
#include <gtest/gtest.h>

#include <system_error>

#include "platform/channel.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

using platform::OwnedFile;

class Files : public testing::Test {
 protected:
  TemporaryFolder folder;
  std::filesystem::path path = folder.path() / path_of("玩家 Việt.txt");
};

TEST_F(Files, AreReplacedWholeAndReadUpToALimit) {
  EXPECT_THROW(platform::read_file(path, 9), std::system_error);
  platform::replace_file(path, "a longer one");
  platform::replace_file(path, "a\r\n\x1a\nb");
  platform::flush_to_disk(path);
  EXPECT_EQ(platform::read_file(path, 99), "a\r\n\x1a\nb");
  EXPECT_EQ(platform::read_file(path, 2), "a\r");
  EXPECT_EQ(std::filesystem::directory_iterator(folder.path())->path().filename().string(), "玩家 Việt.txt");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Files, HaveOneOwnerAtATimeAndStayReadable) {
  auto owner = OwnedFile::create(path);
  owner->write_after(0, "first half");
  owner->write_after(5, "!");
  EXPECT_TRUE(OwnedFile::has_owner(path));
  EXPECT_EQ(OwnedFile::take(path), nullptr);
  EXPECT_EQ(platform::read_file(path, 99), "first!");
  EXPECT_TRUE(owner->is_at(path));
  owner.reset();
  EXPECT_FALSE(OwnedFile::has_owner(path));
  owner = OwnedFile::take(path);
  ASSERT_NE(owner, nullptr);
  std::filesystem::rename(path, folder.path() / "moved");
  EXPECT_FALSE(owner->is_at(path));
  EXPECT_EQ(owner->read(99), "first!") << "through the descriptor that holds the lock";
  owner.reset();
  EXPECT_EQ(OwnedFile::take(path), nullptr);
}

TEST_F(Files, AnOwnerNoticesADeletionAndCanStillRead) {
  const auto owner = OwnedFile::create(path);
  owner->write_after(0, "kept");
  std::filesystem::remove(path);
  EXPECT_FALSE(owner->is_at(path));
  EXPECT_EQ(owner->read(99), "kept");
}

TEST_F(Files, AFolderHasOneLockAtATimeWhichLeavesNothing) {
  const auto lock = [&] {
    return std::make_unique<platform::FolderLock>(folder.path(), std::chrono::seconds{0});
  };
  auto first = lock();
  EXPECT_THROW(lock(), std::system_error);
  first.reset();
  EXPECT_NO_THROW(lock());
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Commands, AreHeardUntilTheyEnd) {
  const auto channel = platform::Channel::to_command("echo one&& echo two");
  std::string heard;
  while (const std::optional<std::string> bytes = channel->read(std::nullopt)) heard += *bytes;
  std::erase(heard, '\r');
  EXPECT_EQ(heard, "one\ntwo\n");
  EXPECT_TRUE(platform::retry(std::chrono::seconds{15}, [&] { return !channel->write("anyone there?\n"); }));
  EXPECT_EQ(platform::Channel::to_command("exit 7")->finish(std::chrono::seconds{15}), 7);
}

}  // namespace
}  // namespace minowell::test
