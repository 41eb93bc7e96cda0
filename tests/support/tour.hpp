#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "support/player.hpp"
#include "support/script.hpp"

namespace minowell::test {

/// The tour visits every screen of the application, and passes each to `look` with a name. It fails the test
/// if a screen is not reached.
class Tour {
 public:
  using Look = std::function<void(const std::string&, const view::View&)>;

  Tour(Language language, FrontEnd front_end, Look look)
      : front_end_(std::move(front_end)), look_(std::move(look)) {
    player_.asked_language = language;
  }

  void run() {
    games();
    modes();
    clears();
    records();
    versus();
    rooms();
    practice();
    training();
    inside();
    settings();
  }

 private:
  /// Returns what tells one screen from another: a dialog's title, or else titles, prompts, captions and
  /// banners.
  static std::vector<std::string> landmarks_of(view::View view) {
    if (view.dialog) return {view.dialog->title};
    std::vector<std::string> marks{view.caption, view.toast};
    for (const view::Prompt& prompt : prompts_of(view)) marks.push_back(prompt.label);
    for (const view::Stage& stage : stages_of(view.body)) {
      marks.push_back(stage.board.banner.text);
      for (const view::Tool& tool : stage.tools) marks.push_back(tool.prompt.label);
      for (const auto* const column : {&stage.left, &stage.right}) {
        for (const view::Panel& panel : *column) {
          if (const auto* const figure = std::get_if<view::Figure>(&panel)) marks.push_back(figure->label);
          if (const auto* const callout = std::get_if<view::Callout>(&panel)) marks.push_back(callout->name);
        }
      }
    }
    if (const auto* const duel = std::get_if<view::Duel>(&view.body))
      marks.insert(marks.end(), {duel->contenders[0].figures.at(0).label, duel->contenders[1].name});
    if (const auto* const page = std::get_if<view::Page>(&view.body)) marks.push_back(page->title);
    if (const auto* const inside = std::get_if<view::Inside>(&view.body)) marks.push_back(inside->subtitle);
    if (const auto* const study = std::get_if<view::Study>(&view.body))
      marks.insert(marks.end(), {study->title, study->remark.title});
    for (const view::Menu& menu : menus_of(view)) {
      if (menu.active)
        marks.insert(marks.end(), {menu.items.at(menu.focus).label, menu.items.front().heading});
    }
    return marks;
  }

  void see(const std::string& name, const std::string& landmark) {
    const view::View view = player_.app().view();
    EXPECT_THAT(landmarks_of(view), testing::Contains(player_.app().translator()(landmark))) << name;
    look_(name, view);
    if (!front_end_.has_touch) return;
    player_.app().set_device(Device::touch);
    look_(name + "-touch", player_.app().view());
    player_.app().set_device(Device::keyboard);
  }

  Player& begin() {
    player_.open().app().attach(front_end_);
    return player_;
  }

  void games() {
    begin();
    for (const std::string game : game_cards) {
      player_.choose("Play").focus(game);
      see("menu-" + game, game);
      player_.keys("Enter Down Down Down Left Space Down Down Down");
      see("game-" + game, "Level");
      player_.lose();
      see("end-" + game, "Game over");
      player_.choose("Menu");
    }
    player_.focus("Classic").choose("Level");
    see("level-grid", "Starting level");
    player_.choose("18", "Start").key("Down", Stroke::press).wait(2500).key("Down", Stroke::release);
    see("classic-18", "Burn");
    player_.lose().choose("Menu");
    player_.choose("DOS").keys("P");
    see("pause", "Paused");
    player_.choose("Restart");
    see("restart", "Start again?");
    player_.choose("Keep playing", "Leave");
    see("leave", "Leave this game?");
  }

  void modes() {
    for (const auto& [mode, figure] : {std::pair<std::string, std::string>{"Sprint", "Time"},
                                       {"Ultra", "Time left"},
                                       {"Dig", "Lines left"},
                                       {"Zen", "Lines"}}) {
      begin().focus(mode).focus("Start");
      see("options-" + mode, "Start");
      player_.choose("Start");
      see("mode-" + mode, figure);
    }
    player_.play(four_wide(), {Mode::Kind::sprint, 20}).wait(2000).keys("Space Space");
    see("call-out", "Single");
    player_.lose();
    see("won", "Finished");
    player_.choose("Play again").wait(2500).keys("Space");
    see("pace", "Vs. best");
    player_.lose().choose("Play again").wait(1800);
    for (int piece = 0; piece < 20; ++piece)
      player_.wait(30 + piece * 7 % 20).keys(piece % 6 == 0 ? "Left Space" : "Space");
    see("new-best-sign", "New best");
    player_.wait(1000);
    see("new-best", "Finished");
    player_.choose("Watch the replay").wait(100).keys("Space");
    see("replay", "Play from here");
    player_.play("modern", {Mode::Kind::zen}).keys("Space Left Space P");
    see("zen-pause", "Paused");
    player_.choose("Leave");
    see("zen-leave", "Leave this game?");
  }

  /// Shows the same thing at several moments, for a film strip.
  void film(const std::string& name, const std::string& landmark) {
    for (int frame = 0; const int ms : {30, 60, 70, 120, 170, 250}) {
      player_.wait(ms);
      see(fmt::format("film-{}-{}", name, frame++), landmark);
    }
  }

  void clears() {
    const auto practise = [this](const Setup& setup) -> Player& {
      player_
          .open(PracticeRequest{.set = std::make_shared<const RuleSet>(rule_set("modern")), .setup = setup})
          .app()
          .attach(front_end_);
      return player_;
    };
    const std::vector<std::string> four{"JJJOOSSTT.", "JLZOOISST.", "LLZZTIOOJ.", "LIIZTIOOJ."};
    std::vector<std::string> nine{"ZZ...OO..."};
    for (int quad = 0; quad < 2; ++quad) nine.insert(nine.end(), four.begin(), four.end());
    const std::string quad = "X " + times(5, "Right") + "Space ";
    practise({nine, "IIT"}).keys(quad).wait(2000).keys(quad);
    film("quad", "Quad");
    practise({{"JJ........", "J...LLOOZZ", "SS.IIIIOOZ", "SSLLLT.OOJ"}, "TO"})
        .keys("Left Left X " + times(20, "Down") + "X Space");
    film("t-spin", "Double");
    practise({four, "IT"}).keys(quad);
    film("all-clear", "All clear");
  }

  void records() {
    for (const std::string entry :
         {"Records", "Settings", front_end_.can_quit ? "Quit" : "Open a file", "Continue"}) {
      begin().focus(entry);
      see("glance-" + entry, entry);
    }
    player_.choose("Continue");
    see("continue", "Discard");
    player_.keys("Delete");
    see("discard", "Discard this game?");
    player_.choose("Keep it", "Back", "Records");
    see("records", "Records");
    player_.choose("Bests").keys("Enter");
    see("best-games", "Best games");
    player_.keys("Enter 5");
    see("best-replay", "Play from here");
    player_.keys("Esc").choose("Progress");
    see("progress", "Game");
    player_.choose("History").keys("Down");
    see("history", "Watch the replay");
    player_.focus("Totals");
    see("totals", "Totals");
  }

  void versus() {
    begin().choose("Versus");
    for (int number = 1; number <= bot::highest_level; ++number) {
      player_.focus(player_.app().translator()("Level {}", number));
      see(fmt::format("versus-{}", number), "Against the bot");
    }
    for (const std::string card : {"Your own level", "Two players"}) {
      player_.focus(card);
      see("versus-" + card.substr(0, 3), card);
    }
    player_.choose(player_.app().translator()("Level {}", 3)).wait(9000).keys("Space C");
    see("duel", "APM");
    for (int step = 0; step < 3000 && player_.duel().flights.empty(); ++step) player_.wait(20);
    film("attack", "APM");
    while (player_.duel().sides[0].board.banner.text.empty()) player_.keys("Space");
    film("knockout", "K.O.");
    player_.wait(2600).lose();
    see("match", "You lost");
    player_.choose("Watch the replay").keys("5");
    see("match-replay", "Play from here");
    player_.keys("Esc").choose("Review").keys("Tab");
    see("match-review", "Next player");
    player_.keys("Esc").choose("Menu", "Records", "Opponents");
    see("opponents", "Records");
    for (const std::string bots : {"2", "7"}) {
      begin().choose("Versus").focus("Free-for-all").set("Rules", "League").set("Bots", bots);
      see("versus-bots-" + bots, "Bots");
      player_.choose("Start").wait(6000).keys("Space Tab");
      see("arena-" + bots, "Next target");
      player_.keys(times(20, "Space"));
      see("arena-out-" + bots, "Skip to the end of the round");
      player_.keys("Enter").wait(1000);
      see("places-" + bots, "Play again");
    }
    // A terminal that reports no releases would refuse to start it.
    player_.open().choose("Versus", "Two players");
    see("two-players", "Player 2");
    player_.keys("P");
    see("two-players-pause", "Paused");
    begin().focus("Marathon").keys("W").wait(600);
    see("watching", "Score");
  }

  void rooms() {
    begin().choose("Online").focus("Make a room");
    see("online", "Make a room");
    player_.choose("Join a room").send(Text{"192.168.1.5:8317/k7qxm"});
    see("online-link", "Join a room");
    player_.keys("Enter").wait(200);
    see("online-refused", "Try again");

    SimulatedNetwork& server = player_.network->rooms();
    const auto invite = [&](const std::string& name, bool watching = false) {
      const std::string code = online::RoomLink::to_room(player_.network->dialled.back()).code;
      server.join({.name = name, .watching = watching}, {Millis{10 * std::ssize(name)}},
                  server.bot(name.size(), 20), code);
    };
    const auto play = [&](const std::string& name, const std::string& landmark) {
      player_.wait(300).choose("I am ready").wait(300);
      for (SimulatedNetwork::Guest& guest : server.guests) guest->send(online::Wish{});
      player_.wait(8000).keys("Left Left Left Space");
      see("online-" + name, landmark);
      player_.keys("Esc");
      see("online-menu-" + name, "The match goes on");
      player_.choose("Give up").wait(200);
      see("online-out-" + name, "Menu");
      for (SimulatedNetwork::Guest& guest : server.guests) guest->apply({GameInput::Kind::retire});
      player_.wait(2000);
      see("online-result-" + name, "Rematch");
      player_.keys("Esc");
    };
    player_.choose("Back", "Host on this network").wait(300);
    see("lobby-alone", "I am ready");
    invite("Ann");
    play("duel", "APM");
    player_.set("Rules", "Tower");
    play("tower", "Score");
    for (const char* const name : {"Khai", "Bo", "Cy", "Dee", "Eve"}) invite(name);
    invite("Teacher", true);
    player_.set("Rules", "Modern").set("Mode", "Sprint").choose("Add a bot").wait(2500).keys("Tab Down");
    see("lobby-full", "Remove");
    player_.keys("Tab");
    play("sprint", "Hard drop");
    player_.keys("Esc");
    see("lobby-close", "Close the room?");
    player_.choose("Leave the room");
    server.guests.clear();
  }

  void practice() {
    player_.play("modern").keys("Left Left Space Right Right Space Z Left Space").lose().choose("Review");
    see("review", "Play the better line");
    player_.wait(4000).keys("Space").wait(2500);
    see("review-line", "Your move");
    player_.keys("Home");
    see("review-first", "Review");
    player_.keys("Down Enter H");
    see("retry", "Hint");
    player_.keys("F B B B").wait(30'000);
    see("practice-garbage", "Perfect clear");
    player_.keys("Q");
    see("practice-queue", "Queue");
    player_.keys("Esc Esc");
    see("practice-menu", "Practice");
    begin().choose("Train").focus("Setups");
    see("practice-options", "Setups");
    player_.choose("Setups");
    see("setups", "New setup");
    player_.choose("New setup").keys("F F Tab Up Space");
    see("editor", "Fill row");
    player_.keys("Q");
    see("queue", "Queue");
    player_.keys("Enter Esc");
    see("editor-menu", "Setup");
    player_.choose("Save as");
    see("save-as", "Save as");
    player_.keys("Esc Esc").choose("Copy as fumen");
    see("copied", "Copied");
    player_.keys(player_.dialog().empty() ? "Enter" : "Esc Enter").wait(3000);
    see("practice", "Undo");
    player_.send(Text{"v115@vhEsKYQAlPBBCQoDfE10t2AFb85AusBLgQGAPJtJEF8BAAWiBAAA"}).keys("PageDown");
    see("pasted", "Page");
    player_.keys("Esc");
    see("pasted-menu", "Practice");
  }

  void training() {
    begin().choose("Train").focus("Your mistakes");
    see("train", "Your mistakes");
    player_.keys("Enter H").wait(100);
    see("puzzle", "Find a better move");
    player_.keys("Esc").choose("Leave", "Openers");
    for (const auto& entry : TrainingFolder::built_in_openers()) {
      see(entry.key, "Build the shape");
      player_.keys("Tab");
    }
    player_.keys("Z " + times(6, "Left") + "Right Space");
    see("opener-missed", "Try again");
    player_.wait(500).keys("Esc");
    see("opener-menu", "Paused");
    player_.choose("Open the list");
    see("opener-list", "Choose");
    player_.choose("Paste a fumen");
    see("opener-paste", "Paste a fumen");
    player_.keys("Esc Esc").choose("Leave", "Perfect clears").keys("H");
    see("clear-drill", "Make a perfect clear");
    player_.keys("Esc").choose("Leave", "Finesse drill");
    see("drill", "The fewest keys");
    player_.keys("Left Right Left Right Left Right Space");
    see("drill-fault", "Try again");
    player_.keys("H");
    for (int target = 0; target < 20; ++target) player_.follow_keycaps();
    player_.wait(500);
    see("drill-summary", "Set finished");
    player_.play("modern", {Mode::Kind::sprint, 40})
        .wait(2000)
        .keys("Left Right Left Space")
        .wait(2000)
        .lose()
        .choose("Review");
    see("review-sprint", "Review");
    player_.play("tower").lose().choose("Review");
    see("review-tower", "Review");
  }

  void inside() {
    for (const std::string game : built_in_titles) {
      const RuleSet set = rule_set(lower_case(game));
      begin().choose("Train").focus("See inside it").set("Rules", game).choose("See inside it");
      see("inside-" + game, set.summary);
      player_.keys("Left Left Space . Right Right Space . Down Down Down Down Up " + times(9, "Left") + "Up");
      see("inside-rotation-" + game, set.summary);
      player_.keys(times(40, "Space . ."));
      see("inside-later-" + game, set.summary);
    }
    Script spin("rules modern; queue T; board XX........ X...XXXXXX XX.XXXXXXX");
    player_.open(PracticeRequest{.set = std::make_shared<const RuleSet>(rule_set("modern")),
                                 .setup = minowell::Setup::of(spin.field()),
                                 .inside = true});
    player_.keys("Left Left X " + times(20, "Down") + "X");
    for (int step = 0; step < 6; ++step, player_.keys("."))
      see(fmt::format("inside-spin-{}", step), "One step");
    player_.keys("Esc");
    see("inside-menu", "Practice");
  }

  void settings() {
    const std::vector<view::Item> tabs = begin().choose("Settings").page().side->items;
    for (std::size_t tab = 0; tab + 1 < tabs.size(); ++tab) {
      const auto lines = std::get<view::Menu>(player_.choose(tabs[tab].label).page().main.front()).items;
      for (std::size_t line = 0; line < lines.size(); ++line, player_.keys("Down"))
        see(fmt::format("settings-{}-{}", tab, line), lines[line].label);
      player_.keys("Esc");
    }
    player_.choose("Handling", "Try it");
    see("trial", "Move");
    player_.keys("Esc").choose("DAS");
    see("typed-value", "DAS");
    player_.send(Text{"999", true}).keys("Enter");
    see("refused-value", "DAS");
    const std::string second_step = player_.app().translator()("Move right") + " (2/12)";
    player_.keys("Esc").choose("Keys", "Set all keys in turn").keys("J");
    see("all-keys", second_step);
    player_.keys("J");
    see("all-keys-refused", second_step);
    player_.keys("Esc").choose("Move left");
    see("new-key", "Move left");
    player_.keys("Esc").choose("Reset all");
    see("reset", "Reset all");
    player_.home.write("settings.toml", "[handling]\ndas = 9999");
    player_.home.write("rules/wrong.toml", "extends = 'dos'\nwell.width = 0");
    EXPECT_NE(begin().focus("wrong.toml").app().view().notice, "");
    see("warnings", "wrong.toml");
  }

  Player player_;
  FrontEnd front_end_;
  Look look_;
};

inline void tour(Language language, const FrontEnd& front_end, const Tour::Look& look) {
  Tour(language, front_end, look).run();
}

}  // namespace minowell::test
