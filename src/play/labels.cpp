#include "play/labels.hpp"

#include <algorithm>

namespace minowell {

std::string title_of(const Translator& tr, const RuleSet& set) {
  return set.group == RuleSet::Group::own ? set.title : tr(set.title);
}

std::string title_of(const Translator& tr, const Category& category) {
  return category.variant == 0 ? tr(category.title)
                               : fmt::format("{} #{:04x}", category.title, category.variant >> 16U);
}

std::string summary_of(const Translator& tr, const RuleSet& set) {
  if (set.summary.empty()) return fmt::format("{} × {}", set.rules->well.width, set.rules->well.height);
  return set.group == RuleSet::Group::own ? set.summary : tr(set.summary);
}

std::string mode_label(const Translator& tr, Mode::Kind kind) {
  return tr(names<Mode::Kind>(wording("Marathon"), wording("Sprint"), wording("Ultra"), wording("Dig"),
                              wording("Zen"), wording("Versus"))[kind]);
}

std::string goal_label(const Translator& tr, const Mode& mode) {
  if (mode.versus()) return tr("First to {}", mode.goal);
  if (mode.kind == Mode::Kind::ultra) return tr("{} minutes", mode.goal / 60);
  return mode.goal > 0 ? tr("{} lines", mode.goal) : tr("Endless");
}

std::string mode_and_goal(const Translator& tr, const Mode& mode) {
  return tr("{}, {}", mode_label(tr, mode.kind), goal_label(tr, mode));
}

std::string game_label(const Translator& tr, const Category& category) {
  if (!category.has_modes) return title_of(tr, category);
  return tr("{}: {}", title_of(tr, category), mode_and_goal(tr, category.mode));
}

std::string verdict_of(const Translator& tr, const Record& game) {
  if (game.ending == Ending::retired || game.ending == Ending::time_up) return tr("Finished");
  if (game.category.mode.versus() && game.opponent.kind == Opponent::Kind::person) {
    return tr("{} wins", player_name(tr, game.opponent, is_win(game.ending) ? 0 : 1));
  }
  if (game.marks.bot) return is_win(game.ending) ? tr("The bot won") : tr("The bot lost");
  return is_win(game.ending) ? tr("You won") : tr("You lost");
}

std::string opponent_label(const Translator& tr, const Opponent& opponent) {
  if (opponent.kind == Opponent::Kind::person) return tr("Two players");
  if (opponent.kind == Opponent::Kind::own_bot) return tr("Bot, level {}", opponent.level);
  return opponent.name.empty() ? tr("Outside bot") : opponent.name;
}

std::string player_name(const Translator& tr, const Opponent& opponent, int player) {
  if (opponent.kind == Opponent::Kind::person) return player == 0 ? tr("Player 1") : tr("Player 2");
  if (player == 0) return tr("You");
  if (opponent.kind == Opponent::Kind::own_bot) return tr("Bot {}", opponent.level);
  return opponent.name.empty() ? tr("Bot") : opponent.name;
}

std::string forfeit_text(const Translator& tr, const std::string& name, const bot::Forfeit& forfeit) {
  constexpr auto texts = names<bot::Forfeit::Kind>(
      wording("{} forfeits: its program ended, or could not be started."),
      wording("{} forfeits: it did not answer in time."), wording("{} forfeits: it broke the protocol."),
      wording("{} forfeits: it refused to play."), wording("{} forfeits: it made no legal move."));
  const std::string detail = forfeit.what();
  return tr(texts[forfeit.kind()], name) + (detail.empty() ? "" : " (" + detail + ")");
}

std::string no_key_releases(const Translator& tr) {
  return tr("Two players need a terminal that reports key releases, such as kitty or foot, or the window.");
}

std::string flaw_text(const Translator& tr, bot::Flaw flaw) {
  return tr(names<bot::Flaw>("", wording("It lost the game."), wording("It left a hole."),
                             wording("It covered the well."), wording("It broke back-to-back."),
                             wording("It missed a clear."), wording("It built too high."),
                             wording("It is a poorer fit."))[flaw]);
}

std::string review_summary(const Translator& tr, const bot::Review& review) {
  return tr("{} of {} placements were as good as the bot's.", std::ranges::count(review.costs, 0),
            review.costs.size());
}

std::string on_or_off(const Translator& tr, bool on) {
  return on ? tr("On") : tr("Off");
}

std::string key_label(const Context& context, Key key) {
  if (key == "Space") return context.tr("Space");
  if (key == "Left" || key == "Pad Left") return "←";
  if (key == "Right" || key == "Pad Right") return "→";
  if (key == "Up" || key == "Pad Up") return "↑";
  if (key == "Down" || key == "Pad Down") return "↓";
  if (device_of(key) == Device::keyboard) return context.front_end.key_cap(key);
  if (key.name().starts_with("Pad ")) return std::string(key.name().substr(4));
  return context.tr("Stick {}", key_label(context, KeyInput{key}.in_menus()));
}

std::string command_label(const Translator& tr, Command command) {
  constexpr auto labels =
      names<Command>(wording("Left"), wording("Right"), wording("Down"), wording("Drop"), wording("Turn"),
                     wording("Turn back"), wording("Half turn"), wording("Hold"), wording("Morph"),
                     wording("Pause"), wording("Restart"), wording("Leave"));
  return tr(labels[command]);
}

std::string trouble_text(const Translator& tr, const Trouble& trouble) {
  constexpr auto texts = names<Trouble::Kind>(
      wording("A setting is wrong, so it has its default. {}"),
      wording("The settings cannot be read, so the defaults apply. {}"),
      wording("The settings are from a newer version, and are left alone. {}"),
      wording("The settings that could not be read are kept as {}"),
      wording("The settings apply, but cannot be saved for now. {}"),
      wording("This game cannot be saved for now, but play goes on. {}"),
      wording("The latest play of a game could not be saved, and is lost. {}"),
      wording("A saved game is damaged, and its file is kept. {}"),
      wording("A saved game cannot be continued. {}"),
      wording("A finished game is saved, and will enter the records later. {}"),
      wording("The records cannot be read. {}"),
      wording("The records were damaged. Games rescued: {}. The old file is kept as {}"),
      wording("The file of the records was found empty, so new ones begin: {}"),
      wording("That replay cannot be shown. {}"), wording("That position cannot be used: {}"),
      wording("The set-up cannot be saved. {}"), wording("The set-up cannot be discarded. {}"));
  if (trouble.kind == Trouble::Kind::records_kept_aside)
    return tr(texts[trouble.kind], trouble.games_rescued, trouble.detail);
  return tr(texts[trouble.kind], trouble.detail);
}

}  // namespace minowell
