#pragma once

#include <functional>

#include "support/player.hpp"
#include "support/script.hpp"

namespace minowell::test {

/// Shows every screen of the application to `look`, each with a name.
inline void tour(Language language, const FrontEnd& front_end,
                 const std::function<void(const std::string&, const view::View&)>& look) {
  Player player;
  player.asked_language = language;
  const auto see = [&](const std::string& name) { look(name, player.app().view()); };
  const auto go = [&](const std::string& name, std::initializer_list<const char*> steps) {
    for (int step = 0; const char* keys : steps) {
      player.keys(keys);
      see(fmt::format("{}-{}", name, step++));
    }
  };
  const auto begin = [&]() -> Player& {
    player.open().app().attach(front_end);
    return player;
  };

  begin().keys("Enter");
  for (int game = 0; game < 7; ++game) {
    see(fmt::format("menu-{}", game));
    player.keys("Enter Down Down Down Left Space Down Down Down");
    see(fmt::format("game-{}", game));
    player.lose();
    see(fmt::format("end-{}", game));
    player.keys("Esc Down");
  }
  for (const auto& [keys, name] :
       {std::pair{"Enter P", "pause"}, {"R", "restart"}, {"Esc Esc Esc", "leave"}}) {
    player.keys(keys);
    see(name);
  }

  std::string to_mode = "Enter Right";
  for (int mode = 1; mode < 5; ++mode) {
    begin().keys(to_mode += " Right");
    see(fmt::format("options-{}", mode));
    player.keys("Enter");
    see(fmt::format("mode-{}", mode));
  }
  player.play(four_wide(), {Mode::Kind::sprint, 20}).wait(2000).keys("Space Space");
  see("call-out");
  player.lose();
  see("won");
  player.keys("R").wait(2500).keys("Space");
  see("pace");
  player.lose().keys("R").wait(2400).keys(times(20, "Space")).wait(1000);
  see("new-best");
  player.keys("Down Enter").wait(100).keys("Space");
  see("replay");
  player.play("modern", {Mode::Kind::zen}).keys("Space Left Space P");
  see("zen-pause");
  player.play("modern", {Mode::Kind::zen}).keys("Space Left Space Esc");
  see("displacing");
  begin().keys("Home Enter");
  see("continue");
  go("discard", {"Delete", "Esc"});
  go("records",
     {"Esc End Up Up Enter", "Enter Down", "Enter", "Enter 5", "Esc Esc Esc Down", "Enter Down", "Esc Down"});

  begin().keys("Home Down Down Enter");
  for (int opponent = 0; opponent < 6; ++opponent, player.keys("Right"))
    see(fmt::format("versus-{}", opponent));
  player.keys("Right Right Enter").wait(9000).keys("Space C");
  see("duel");
  player.keys(times(20, "Space"));
  see("round");
  player.wait(3300).lose();
  see("match");
  player.keys("Down Enter 5");
  see("match-replay");
  begin().keys("Home Down Down Enter Left Enter");
  see("two-players");
  player.keys("P");
  see("two-players-pause");
  begin().keys("Home Down Down Down Down Enter");
  see("watch");
  player.keys("Enter").wait(600);
  see("watching");

  player.play("modern").keys("Left Left Space Right Right Space Z Left Space").lose();
  go("review", {"Down Down Enter", "Down", "Enter H", "Esc"});
  begin();
  go("practice", {"Home Down Down Down Enter Right", "Down Enter", "Enter F F Tab Up Space", "Q", "Enter Esc",
                  "Down Enter", "Esc Esc End Up Enter", "Esc Enter"});
  player.app().handle(Text{"v115@vhEsKYQAlPBBCQoDfE10t2AFb85AusBLgQGAPJtJEF8BAAWiBAAA"});
  go("pasted", {"PageDown", "Esc"});
  begin();
  go("drill", {"Home Down Down Down Enter Right End Enter", "Left Right Left Right Left Right Space"});

  const int tabs = static_cast<int>(begin().keys("End Up Enter").page().side->items.size()) - 1;
  for (int tab = 0; tab < tabs; ++tab) {
    const auto lines = std::get<view::Menu>(player.keys("Enter").page().main.front()).items.size();
    for (std::size_t line = 0; line < std::min<std::size_t>(lines, 6); ++line, player.keys("Down")) {
      see(fmt::format("settings-{}-{}", tab, line));
    }
    player.keys("Esc Down");
  }
  player.keys("Home Enter End Enter");
  see("trial");
  player.keys("Esc Esc Down Enter Enter");
  see("new-key");
  player.keys("Esc End Enter");
  see("reset");
  player.home.write("settings.toml", "[handling]\ndas = 9999");
  player.home.write("rules/wrong.toml", "extends = 'dos'\nwell.width = 0");
  begin().keys("Enter End");
  see("warnings");
}

}  // namespace minowell::test
