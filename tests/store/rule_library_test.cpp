#include "store/rule_library.hpp"

#include <gmock/gmock.h>

#include "support/rule_sets.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

class RuleFolder : public testing::Test {
 protected:
  std::string error_in(const std::string& reference) const {
    return error_of([&] { library.load(reference); });
  }

  TemporaryFolder folder;
  RuleLibrary library{folder.path()};
};

TEST_F(RuleFolder, OwnFilesAreFoundByNameAndMayExtendEachOther) {
  folder.write("Wide.TOML", "extends = 'modern'\nwell.width = 20");
  folder.write("deep/wider.toml", "extends = '../Wide.TOML'\nwell.height = 30");
  folder.write("tall.toml", "extends = 'deep/wider'");
  EXPECT_EQ(library.load("wide").rules->board, (BoardRules{20, 20, 20}));
  EXPECT_EQ(library.load("tall").rules->board, (BoardRules{20, 30, 20}));
}

TEST_F(RuleFolder, ABuiltInNameAlwaysMeansTheBuiltInRules) {
  folder.write("dos.toml", "extends = 'dos'\nwell.width = 20");
  EXPECT_EQ(library.load("dos").rules->board.width, 10);
  EXPECT_EQ(library.catalogue().sets.back()->rules->board.width, 20);
}

TEST_F(RuleFolder, AFileKeepsANameThatWasBuiltInLaterAndBothAreListed) {
  EXPECT_EQ(library.load("league").variant, 0);
  folder.write("League.toml", "extends = 'league'\nwell.width = 20");
  folder.write("master.toml", "extends = 'dos'");
  folder.write("child.toml", "extends = 'master'");
  EXPECT_EQ(library.load("league").rules->board.width, 20);
  EXPECT_EQ(library.load("built-in:league").rules->board.width, 10);
  EXPECT_EQ(*library.load("child").rules, *library.load("dos").rules);
  std::vector<std::string> references;
  for (const auto& set : library.catalogue().sets) {
    references.push_back(library.reference_to(*set));
    EXPECT_EQ(library.load(references.back()).text, set->text);
  }
  EXPECT_THAT(references, testing::IsSupersetOf({"built-in:league", "League", "built-in:master", "master"}));
}

TEST_F(RuleFolder, ALoopOfExtendsIsAnError) {
  folder.write("a.toml", "extends = 'b'");
  folder.write("b.toml", "\nextends = './a.toml'");
  EXPECT_THAT(error_in("a"), testing::HasSubstr("b.toml:2: extends: a loop: "));
}

TEST_F(RuleFolder, AMissingParentIsAnErrorInTheChild) {
  folder.write("a.toml", "extends = 'gone.toml'");
  EXPECT_THAT(error_in("a"), testing::ContainsRegex("a.toml:1: extends: .*gone.toml: cannot be read"));
}

TEST_F(RuleFolder, OneMebibyteIsTheLimit) {
  const std::string head = "extends = 'dos'\n#";
  EXPECT_EQ(error_in(folder.write("a.toml", head + std::string(max_text_bytes - head.size(), 'x'))),
            "no error");
  EXPECT_THAT(error_in(folder.write("a.toml", head + std::string(max_text_bytes, 'x'))),
              testing::HasSubstr("a.toml:2: the file is too large"));
  EXPECT_THAT(error_in("/dev/zero"), testing::HasSubstr("1 MiB"));
}

TEST_F(RuleFolder, WrongFilesAreListedBesideTheRest) {
  folder.write("good.toml", "extends = 'dos'\nabout.group = 'today'");
  folder.write("bad.toml", "extends = 'dos'\nwell.width = 0");
  folder.write("notes.txt", "not a rule file");
  std::filesystem::create_directory(folder.path() / "folder.toml");
  const Catalogue catalogue = library.catalogue();
  ASSERT_EQ(catalogue.sets.size(), built_in_titles.size() + 1);
  EXPECT_EQ(catalogue.sets.back()->group, RuleSet::Group::own);
  ASSERT_EQ(catalogue.broken.size(), 2);
  EXPECT_THAT(catalogue.broken[0].error, testing::HasSubstr("bad.toml:2: well.width"));
  EXPECT_NE(error_in("folder"), "no error");
}

TEST_F(RuleFolder, IsReadAgainOnlyWhenAFileOrWhatItExtendsHasChanged) {
  folder.write("mine.toml", "extends = 'elsewhere/base.toml'");
  folder.write("elsewhere/base.toml", "extends = 'dos'");
  Worker worker;
  CatalogueCache cache(library, worker);
  const auto refreshed = [&] {
    cache.refresh();
    worker.wait();
    return cache.latest();
  };
  const std::shared_ptr<const Catalogue> first = refreshed();
  EXPECT_EQ(refreshed(), first);
  folder.write("elsewhere/base.toml", "extends = 'dos'\nwell.width = 12");
  EXPECT_EQ(refreshed()->sets.back()->rules->board.width, 12);
  folder.write("other.toml", "extends = 'dos'");
  EXPECT_EQ(refreshed()->sets.size(), first->sets.size() + 1);
}

TEST_F(RuleFolder, NeedNotExist) {
  EXPECT_EQ(RuleLibrary(folder.path() / "none").catalogue().sets.size(), built_in_titles.size());
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace minowell::test
