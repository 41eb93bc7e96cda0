#include "present/labels.hpp"

#include <algorithm>
#include <array>

#include "bot/strength.hpp"

namespace minowell {

std::string title_of(const Translator& tr, const RuleSet& set) {
  return set.group == RuleSet::Group::own ? set.title : tr(set.title);
}

std::string title_of(const Translator& tr, const Category& category) {
  const std::string title = category.variant == 0
                                ? tr(category.title)
                                : fmt::format("{} #{:04x}", category.title, category.variant >> 16U);
  return category.later_start == 0 ? title : tr("{}, from level {}", title, category.later_start);
}

std::string summary_of(const Translator& tr, const RuleSet& set) {
  if (set.summary.empty()) return fmt::format("{} × {}", set.rules->board.width, set.rules->board.height);
  return set.group == RuleSet::Group::own ? set.summary : tr(set.summary);
}

std::string mode_label(const Translator& tr, Mode::Kind kind) {
  return tr(names<Mode::Kind>(translatable("Marathon"), translatable("Sprint"), translatable("Ultra"),
                              translatable("Dig"), translatable("Zen"), translatable("Versus"))[kind]);
}

std::string goal_label(const Translator& tr, const Mode& mode) {
  if (mode.versus()) return tr("First to {}", mode.goal);
  if (mode.terms().goal == Mode::Goal::seconds) return tr("{} minutes", mode.goal / 60);
  return mode.goal > 0 ? tr("{} lines", mode.goal) : tr("Endless");
}

std::string mode_and_goal(const Translator& tr, const Mode& mode) {
  return tr("{}, {}", mode_label(tr, mode.kind), goal_label(tr, mode));
}

std::string game_label(const Translator& tr, const Category& category) {
  if (!category.has_modes && !category.mode.versus()) return title_of(tr, category);
  return tr("{}: {}", title_of(tr, category), mode_and_goal(tr, category.mode));
}

std::string short_label(const Translator& tr, const Category& category) {
  // The modern game is the only built-in one with modes, so its modes need no other name.
  if (category.variant == 0 && category.has_modes && !category.mode.versus())
    return mode_label(tr, category.mode.kind);
  return category.mode.versus() ? mode_label(tr, category.mode.kind) : title_of(tr, category);
}

std::string verdict_of(const Translator& tr, const Record& game) {
  if (!game.is_match())
    return is_win(game.ending) || game.ending == Ending::retired ? tr("Finished") : tr("Game over");
  const bool won = game.place == 1;
  if (game.opponent.is_person() && !game.opponent.is_online())
    return tr("{} wins", person_name(tr, won ? Seat::first : Seat::second));
  if (game.seats > 2 && !won) return tr("Place {} of {}", game.place, game.seats);
  return won ? tr("You won") : tr("You lost");
}

std::string opponent_label(const Translator& tr, const Player& opponent, int seats) {
  if (opponent.is_online()) return seats > 2 ? tr("{} and {} more", opponent.name, seats - 2) : opponent.name;
  if (opponent.is_person()) return tr("Two players");
  if (opponent.is_tuned()) {
    const std::string pps = bot::pps_text(opponent.speed);
    return seats > 2 ? tr("{} bots, skill {}, {} PPS", seats - 1, opponent.skill, pps)
                     : tr("Bot, skill {}, {} PPS", opponent.skill, pps);
  }
  if (seats > 2) return tr("{} bots, level {}", seats - 1, opponent.level);
  if (opponent.kind == Player::Kind::built_in_bot) return tr("Bot, level {}", opponent.level);
  return opponent.name.empty() ? tr("Outside bot") : opponent.name;
}

std::string skill_description(const Translator& tr, int skill) {
  constexpr std::array texts{translatable("It misplaces many pieces, and seldom gets a quad."),
                             translatable("It tries for quads, but often leaves a hole."),
                             translatable("It stacks for quads, with a mistake now and then."),
                             translatable("It stacks cleanly, and clears quad after quad."),
                             translatable("It builds T-spins too, and rarely slips."),
                             translatable("It builds T-spins, and makes no mistakes."),
                             translatable("It plans well ahead, and keeps B2B going."),
                             translatable("It plays at full strength.")};
  static_assert(texts.size() == bot::highest_skill);
  return tr(texts.at(std::clamp(skill, 1, bot::highest_skill) - 1));
}

std::string person_name(const Translator& tr, Seat seat) {
  return seat == Seat::first ? tr("Player 1") : tr("Player 2");
}

std::string player_name(const Translator& tr, const Replay& replay, Seat seat) {
  const Player& player = replay.at(seat).player;
  if (!player.name.empty())
    return replay.online() && !player.is_person() ? tr("Bot {}", player.name) : player.name;
  if (player.is_person() && seat == Seat::first && !replay.opponent().is_person()) return tr("You");
  if (player.is_person()) return person_name(tr, seat);
  // Several bots are told apart by letters, and a single one shows its level or its speed.
  if (replay.seats.size() > 2 && !replay.online())
    return tr("Bot {}", static_cast<char>('A' + std::max(0, ordinal(seat) - 1)));
  if (player.is_tuned()) return tr("Bot, {} PPS", bot::pps_text(player.speed));
  return player.kind == Player::Kind::built_in_bot ? tr("Bot {}", player.level) : tr("Bot");
}

std::string place_text(int place) {
  return fmt::format("#{}", place);
}

std::string forfeit_text(const Translator& tr, const std::string& name, const bot::Forfeit& forfeit) {
  constexpr auto texts = names<bot::Forfeit::Kind>(
      translatable("{} forfeits: its program ended, or could not be started."),
      translatable("{} forfeits: it did not answer in time."),
      translatable("{} forfeits: it broke the protocol."), translatable("{} forfeits: it refused to play."),
      translatable("{} forfeits: it made no legal move."));
  const std::string detail = forfeit.what();
  return tr(texts[forfeit.kind()], name) + (detail.empty() ? "" : " (" + detail + ")");
}

std::string needs_key_releases_text(const Translator& tr) {
  return tr("Two players need a terminal that reports key releases, such as kitty or foot, or the window.");
}

std::string listed(const Translator& tr, const std::vector<std::string>& parts) {
  std::string list;
  for (const std::string& part : parts) list = list.empty() ? part : tr("{}, {}", list, part);
  return list;
}

std::string cause_of_loss(const Translator& tr, Ending ending) {
  if (ending == Ending::block_out) return tr("There was no room for the next piece.");
  if (ending == Ending::lock_out) return tr("A piece locked above the top of the board.");
  return ending == Ending::top_out ? tr("The garbage pushed the stack over the top.") : "";
}

std::string on_or_off(const Translator& tr, bool on) {
  return on ? tr("On") : tr("Off");
}

std::string command_label(const Translator& tr, Command command) {
  constexpr auto labels = names<Command>(
      translatable("Move left"), translatable("Move right"), translatable("Soft drop"),
      translatable("Hard drop"), translatable("Rotate CW"), translatable("Rotate CCW"),
      translatable("Rotate 180"), translatable("Hold"), translatable("Morph"), translatable("Pause"),
      translatable("Restart"), translatable("Leave"), translatable("Next target"));
  return tr(labels[command]);
}

std::string warning_text(const Translator& tr, const Warning& warning) {
  constexpr auto texts = names<Warning::Kind>(
      translatable("A setting is wrong, so it has its default. {}"),
      translatable("The settings cannot be read, so the defaults apply. {}"),
      translatable("The settings are from a newer version, and are left alone. {}"),
      translatable("The settings that could not be read are kept as {}"),
      translatable("The settings apply, but cannot be saved for now. {}"),
      translatable("This game cannot be saved for now, but play goes on. {}"),
      translatable("The last moves of a game could not be saved, and are lost. {}"),
      translatable("A saved game is damaged, and its file is kept. {}"),
      translatable("A saved game cannot be continued. {}"),
      translatable("The game is saved, but cannot be added to the records yet. {}"),
      translatable("The records cannot be read. {}"),
      translatable("The records were damaged. Games rescued: {}. The old file is kept as {}"),
      translatable("The records file was empty, so the records start afresh: {}"),
      translatable("That replay cannot be shown. {}"), translatable("The replay cannot be saved. {}"),
      translatable("That position cannot be used: {}"), translatable("The setup cannot be saved. {}"),
      translatable("The setup cannot be discarded. {}"),
      translatable("Your skin cannot be used, so Glossy is shown. {}"),
      translatable("That picture cannot be used as a skin. {}"),
      translatable("That cannot be trained as an opener: {}"),
      translatable("Your training cannot be read. {}"), translatable("Your training cannot be saved. {}"),
      translatable("The backup cannot be saved. {}"), translatable("That backup cannot be restored. {}"),
      translatable("A part of the backup cannot be read, and was left out. {}"),
      translatable("That rule file cannot be used. {}"),
      translatable("The rule file cannot be discarded. {}"), translatable("That link cannot be opened: {}"),
      translatable(
          "This browser does not let the game save. You can play, and save a backup in the settings."),
      translatable("This browser's storage is full. You can play, and save a backup in the settings."),
      translatable("The game has been played in another tab, so this one no longer saves. Reload it."));
  if (warning.kind == Warning::Kind::records_kept_aside)
    return tr(texts[warning.kind], warning.games_rescued, warning.detail);
  return tr(texts[warning.kind], warning.detail);
}

}  // namespace minowell
