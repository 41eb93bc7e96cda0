#include "replay/codec.hpp"

#include <gmock/gmock.h>

#include "store/player_files.hpp"
#include "store/replay_file.hpp"
#include "support/games.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;

std::string verdict_on(const std::string& file) {
  return error_of([&] { play_to_end(decode_replay(file)); });
}

template <class Change>
std::string verdict_on_changed(Change change) {
  Replay replay = won_sprint(900).replay();
  change(replay);
  return verdict_on(encode_replay(replay));
}

TEST(ReplayFile, EveryChangedBitAndEveryTruncationIsDetected) {
  const std::string file = encode_replay(won_sprint(900).replay());
  ASSERT_EQ(verdict_on(file), "no error");
  for (std::size_t at = 0; at < file.size(); ++at) {
    std::string changed = file;
    changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
    EXPECT_NE(verdict_on(changed), "no error") << at;
    EXPECT_THAT(verdict_on(file.substr(0, at)), HasSubstr(at >= replay_magic.size() ? "cut off"
                                                          : at > 0                  ? "not a minowell"
                                                                                    : "empty"));
  }
  EXPECT_THAT(verdict_on(file + '\n'), HasSubstr("more after"));
}

TEST(ReplayFile, AForgedGameIsFoundOutByPlayingIt) {
  EXPECT_THAT(verdict_on_changed([](Replay& replay) { ++replay.seats[0].outcome.lines; }),
              HasSubstr("20 lines and 20 pieces, but records"));
  EXPECT_THAT(
      verdict_on_changed([](Replay& replay) { replay.seats[0].log[3].input.action = Action::move_left; }),
      HasSubstr("differs from the recorded one at 10 s"));
  EXPECT_THAT(verdict_on_changed([](Replay& replay) { replay.length += Millis{1}; }),
              HasSubstr("does not end as"));
  EXPECT_THAT(verdict_on_changed([](Replay& replay) { replay.seats[0].outcome.ending = Ending::time_up; }),
              HasSubstr("does not end as"));
  EXPECT_THAT(verdict_on_changed([](Replay& replay) { replay.length -= Millis{1}; }),
              HasSubstr("after the end"));
  EXPECT_THAT(verdict_on_changed([](Replay& replay) {
                replay.seats[0].log[0].input = {.kind = GameInput::Kind::target, .other = Seat::second};
              }),
              HasSubstr("a seat is given as 1"));
  EXPECT_THAT(
      verdict_on_changed([](Replay& replay) { replay.seats[0].log[0].input = {GameInput::Kind::win_round}; }),
      HasSubstr("differs from the recorded one at 0 s"));
}

TEST(ReplayFile, AnAbsurdClaimIsRefusedBeforeAnythingIsPlayed) {
  const auto claiming = [](Millis length) {
    Replay replay = new_game(rule_set("modern"), {Mode::Kind::zen}).replay();
    replay.length = length;
    return error_of([&] { decode_replay(encode_replay(replay)); });
  };
  EXPECT_THAT(claiming(std::chrono::years{100}), HasSubstr("the limit is 360000000"));
  EXPECT_THAT(claiming(std::chrono::hours{99}), HasSubstr("in the state hashes"));
  ByteWriter huge;
  huge.raw(replay_magic);
  huge.number(replay_format);
  huge.number(std::uint64_t{1} << 40U);
  EXPECT_THAT(verdict_on(huge.bytes()), HasSubstr("the size is given as"));
}

TEST(ReplayFile, AnInputHasOnlyOneEncoding) {
  const Replay replay = new_game(rule_set("dos")).replay();
  ByteWriter body;
  write_header(body, replay);
  write_segment(body, replay, {});
  const std::string one_long_tap = "\x01\x3f\x02\x01\x05";
  EXPECT_THAT(verdict_on(wrap_replay_body(body.bytes().substr(0, body.bytes().size() - 1) + one_long_tap)),
              HasSubstr("spelled out"));
}

TEST(ReplayFile, AnEntryIsEncodedAsDocumented) {
  Recorder game = new_game(rule_set("modern"));
  game.advance(Millis{100});
  game.apply(Seat::first, {GameInput::Kind::tap, Action::hard_drop});
  game.apply(Seat::first, {GameInput::Kind::das, {}, 70});
  ByteWriter wanted;
  for (const int number : {2, 6435, 63, 5, 70}) wanted.number(number);
  ByteWriter segment;
  write_segment(segment, game.replay(), {});
  EXPECT_TRUE(segment.bytes().ends_with(wanted.bytes()));
}

TEST(ReplayFile, ANewerFormatOrEngineIsRefusedAsSuch) {
  std::string file = encode_replay(won_sprint(10).replay());
  ++file[replay_magic.size()];
  EXPECT_THROW(decode_replay(file), NewerVersionError);
  EXPECT_THROW(decode_replay(wrap_replay_body(std::string(1, engine_revision + 1))), NewerVersionError);
}

TEST(ReplayFile, ItsRulesCannotNameAnotherFile) {
  EXPECT_THAT(verdict_on_changed([](Replay& replay) {
                RuleSet set = *replay.set;
                set.text = "extends = 'modern'";
                replay.set = std::make_shared<const RuleSet>(set);
              }),
              HasSubstr("cannot extend"));
}

TEST(ReplayFile, HoldsTwoPlayersAndAPaintedStack) {
  Replay replay = new_match(rule_set("modern"), 2, 2).replay();
  replay.seats.pop_back();
  replay.seats.push_back(
      {{.rules = replay.set->rules,
        .mode = replay.mode(),
        .level = 7,
        .seed = ~0ULL,
        .handling = {Millis{1}, Millis{2}, 3, Millis{4}, Millis{5}, true, false, true},
        .stack = {"T.........", "XXXXXXXXX."},
        .queue = {{PieceKind{2}, RotationState::west}, {PieceKind{0}, RotationState::east}}},
       {minowell::Player::Kind::outside_bot, 0, "柠檬"}});
  Recorder live(replay);
  live.advance(Millis{10});
  live.apply(Seat::second, {GameInput::Kind::tap, Action::hard_drop});
  EXPECT_EQ(live.match().game(Seat::second).field().stats().pieces, 1);
  live.advance(Millis{12'000});
  live.stamp({});
  const Replay read = decode_replay(encode_replay(live.replay()));
  EXPECT_EQ(read.seats, live.replay().seats);
  EXPECT_TRUE(play_to_end(read) == live.match());
}

TEST(ReplayFile, TheCheckIsOfTheDocumentedText) {
  const minowell::GameConfig config{
      .rules = rule_set("dos").rules, .stack = {"XX........"}, .queue = {{PieceKind{0}}, {PieceKind{1}}}};
  const Match match(std::span(&config, 1));
  EXPECT_EQ(state_hash(match), hash_of("XX......../;I 5,18 5,19 5,20 5,21;O;;0;0\n"));
  EXPECT_EQ(hash_of("a"), 0xe40c292cU);
}

TEST(ReplayFile, AGameIsRetiredAtTheLimitOfLength) {
  Recorder game = new_game(read_rule_set(rule_file("extends = 'modern'\ntimers.fall_us = [600000000]")),
                           {Mode::Kind::zen});
  game.advance(std::chrono::hours{101});
  game.stamp({});
  EXPECT_EQ(game.replay().outcome().ending, Ending::retired);
  EXPECT_EQ(verdict_on(encode_replay(game.replay())), "no error");
}

TEST(KeptReplays, StillPlayAsTheyWereRecorded) {
  const auto files = files_in(source_path("tests/data/replays"), ".mwr");
  EXPECT_GE(files.size(), 19);
  for (const std::filesystem::path& file : files) EXPECT_EQ(error_of([&] { open_replay(file); }), "no error");
}

TEST(JournalFile, YieldsItsWholeFramesWhereverItIsTruncated) {
  Recorder game = new_game(rule_set("modern"));
  std::string journal;
  std::vector<std::size_t> ends;
  for (WriteProgress written; ends.size() < 3; ends.push_back(journal.size())) {
    game.apply(Seat::first, {GameInput::Kind::tap, Action::hard_drop});
    game.stamp({});
    journal += encode_journal(game.replay(), std::exchange(written, WriteProgress::all_of(game.replay())));
  }
  EXPECT_THROW(decode_journal(journal.substr(0, ends[0] - 1)), InputError);
  for (std::size_t size = ends[0]; size < journal.size(); ++size) {
    const JournalContents cut = decode_journal(journal.substr(0, size));
    EXPECT_EQ(play_to_end(cut.replay).pieces(), size < ends[1] ? 1 : 2);
    EXPECT_FALSE(cut.damaged);
    std::string changed = journal;
    ++changed[size];
    EXPECT_TRUE(decode_journal(changed).damaged);
    EXPECT_EQ(decode_journal(changed).size, cut.size);
  }
}

}  // namespace
}  // namespace minowell::test
