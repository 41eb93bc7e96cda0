#include <algorithm>
#include <vector>

#include "app/home_section.hpp"
#include "bot/strength.hpp"
#include "bot/tbp_brain.hpp"
#include "planner/model.hpp"
#include "present/labels.hpp"
#include "present/thumbnail.hpp"
#include "rules/mode_choice.hpp"
#include "session/controls.hpp"

namespace minowell {
namespace {

/// The Versus section has a card for each of the bot's levels, and then one for each other kind of match.
class VersusSection : public HomeSection {
 public:
  explicit VersusSection(Context& context);

  int card_count() const override { return context_.services.outside_bot.empty() ? outside : outside + 1; }
  MenuEntries cards() override;
  MenuEntries options(int card) override;
  std::optional<MenuPreview::Subject> subject(int card) const override;
  std::vector<view::Block> summary(int card) const override;
  std::vector<view::Block> notes(int card) const override;
  void reread_records() override { opponents_ = {}; }
  std::optional<int> catch_up(bool /*touched*/) override { return std::exchange(last_card_, std::nullopt); }

 private:
  // These cards come after those of the levels. The last is there only if the command line has given a bot.
  static constexpr int tuned = bot::highest_level;
  static constexpr int free_for_all = tuned + 1;
  static constexpr int two_players = tuned + 2;
  static constexpr int outside = tuned + 3;

  /// Returns the rule sets that the card can be played under.
  std::vector<std::shared_ptr<const RuleSet>> rule_sets(int card) const;
  GameRequest request_for(int card) const;
  void start(int card);
  /// Returns the player's wins and losses against that card's opponent, as in "3 : 1", if there are any.
  std::string wins_and_losses(int card) const;
  MenuEntries strength_entries(int card);
  /// Sets the options to those of a match, and returns its card.
  int take_options_of(const GameRequest& match);

  Context& context_;
  Pending<std::vector<OpponentStats>> opponents_;
  std::shared_ptr<const RuleSet> set_;
  bot::Strength strength_;
  int bots_ = 3;
  /// A duel and a free-for-all each have their own number of rounds to win.
  std::array<int, 2> goals_{default_match(1).goal, default_match(2).goal};
  std::optional<int> last_card_;
};

std::string level_description(const Translator& tr, int level) {
  constexpr std::array texts{translatable("Slow and clumsy. A beginner can beat it."),
                             translatable("Steady, with a mistake now and then."),
                             translatable("Builds real attacks. It is a big step up from level 2."),
                             translatable("Quick, and fond of T-spins."),
                             translatable("Full strength, at full speed.")};
  return tr(texts.at(level - 1));
}

VersusSection::VersusSection(Context& context) : context_(context), set_(rule_sets(0).front()) {
  for (const GameRequest& earlier : context.remembered.requests) {
    if (earlier.mode.versus()) last_card_ = take_options_of(earlier);
  }
}

int VersusSection::take_options_of(const GameRequest& match) {
  set_ = match.set;
  goals_.at(match.free_for_all() ? 1 : 0) = match.mode.goal;
  if (match.opponent.kind != Player::Kind::built_in_bot)
    return match.two_people() || context_.services.outside_bot.empty() ? two_players : outside;
  if (match.opponent.level > 0 && !match.free_for_all())
    return std::min(match.opponent.level, bot::highest_level) - 1;
  strength_ = bot::strength_of(match.opponent);
  if (!match.free_for_all()) return tuned;
  bots_ = match.opponents;
  return free_for_all;
}

std::vector<std::shared_ptr<const RuleSet>> VersusSection::rule_sets(int card) const {
  std::vector<std::shared_ptr<const RuleSet>> sets = context_.services.catalogue.latest()->sets;
  std::erase_if(sets, [&](const auto& set) {
    return !set->has_versus() || (card == outside && bot::problem_with_outside_bot(*set->rules));
  });
  return sets;
}

GameRequest VersusSection::request_for(int card) const {
  GameRequest request{.set = context_.services.catalogue.latest()->own_copy_of(set_),
                      .mode = {Mode::Kind::versus, goals_.at(card == free_for_all ? 1 : 0)},
                      .opponents = card == free_for_all ? bots_ : 1};
  if (card < tuned) request.opponent = {Player::Kind::built_in_bot, card + 1};
  if (card == tuned || card == free_for_all) request.opponent = bot::player_of(strength_);
  if (card == outside) request.opponent = {Player::Kind::outside_bot};
  if (card == outside && bot::problem_with_outside_bot(*request.set->rules))
    request.set = rule_sets(card).front();
  return request;
}

void VersusSection::start(int card) {
  if (const GameRequest request = request_for(card); request.playable_on(context_.input.front_end))
    context_.navigator.go(request);
}

std::string VersusSection::wins_and_losses(int card) const {
  const GameRequest request = request_for(card);
  if (!opponents_.ready() || card == outside) return "";
  const auto found = std::ranges::find_if(opponents_.wait(), [&](const OpponentStats& stats) {
    return stats.opponent == request.opponent && stats.seats == request.opponents + 1;
  });
  return found != opponents_.wait().end() ? fmt::format("{} : {}", found->won, found->lost) : "";
}

MenuEntries VersusSection::cards() {
  // The opponents are read only once they are wanted, so that they do not delay the program's first frame.
  if (!opponents_.ready() && !opponents_.outstanding())
    opponents_ = context_.services.store.query(&Database::opponents).wait_briefly();
  const Translator& tr = context_.tr;
  const RuleSet& modern = *context_.services.catalogue.latest()->default_set();
  MenuEntries entries;
  const auto add = [&](view::Item item) {
    const int card = static_cast<int>(entries.size());
    // The levels go from the plainest piece to the T.
    constexpr std::array pieces{1, 0, 5, 3, 2, 6, 4, 1, 0};
    if (context_.input.front_end.shows_cards)
      item.icon = piece_icon(modern, context_.settings(), pieces.at(card));
    entries.push_back(card_entry(context_, std::move(item), [this, card] { start(card); }));
  };
  for (int card = 0; card < tuned; ++card) {
    const GameRequest request = request_for(card);
    add({.label = tr("Level {}", card + 1),
         .heading = card == 0 ? tr("Against the bot") : "",
         .value = tr("{} APM", bot::expected_apm(*request.set->rules, request.opponent)),
         .per_row = 5});
  }
  add({.label = tr("Your own level"), .detail = tr("Set its speed and skill"), .per_row = 2});
  add({.label = tr("Free-for-all"), .detail = tr("Up to seven bots"), .per_row = 2});
  add({.label = tr("Two players"),
       .detail = tr("At this keyboard"),
       .heading = tr("Against others"),
       .per_row = 2});
  if (!context_.services.outside_bot.empty()) add({.label = tr("Outside bot"), .per_row = 2});
  return entries;
}

MenuEntries VersusSection::strength_entries(int card) {
  const Translator& tr = context_.tr;
  const auto play = [this, card] { start(card); };
  // The steps are a tenth up to 2 PPS, where most players are, and twice that above.
  const auto change_speed = [this](int step) {
    const int stride = strength_.speed + step > 20 ? 2 : 1;
    strength_.speed = std::clamp(strength_.speed + stride * step, bot::slowest, bot::fastest);
  };
  return {{{.label = tr("Speed"), .value = tr("{} PPS", bot::pps_text(strength_.speed))}, play, change_speed},
          {{.label = tr("Skill"), .value = std::to_string(strength_.skill)}, play, [this](int step) {
             strength_.skill = std::clamp(strength_.skill + step, 1, bot::highest_skill);
           }}};
}

MenuEntries VersusSection::options(int card) {
  const Translator& tr = context_.tr;
  const GameRequest request = request_for(card);
  const auto play = [this, card] { start(card); };
  MenuEntries entries = card == tuned || card == free_for_all ? strength_entries(card) : MenuEntries{};
  if (card == free_for_all) {
    entries.push_back({{.label = tr("Bots"), .value = std::to_string(bots_)}, play, [this](int step) {
                         bots_ = std::clamp(bots_ + step, 2, max_seats - 1);
                       }});
  }
  entries.push_back({{.label = tr("Rules"), .value = title_of(tr, *request.set)}, play, [=, this](int step) {
                       set_ = cycled(rule_sets(card), request.set, step);
                     }});
  int& goal = goals_.at(card == free_for_all ? 1 : 0);
  entries.push_back({{.label = tr("First to"), .value = std::to_string(goal)}, play, [&goal](int step) {
                       goal = cycled(goals_of(Mode::Kind::versus), goal, step);
                     }});
  if (request.playable_on(context_.input.front_end)) entries.push_back(start_entry(tr("Start"), play));
  return entries;
}

std::optional<MenuPreview::Subject> VersusSection::subject(int card) const {
  const GameRequest request = request_for(card);
  return {{request.set, request.opponent}};
}

std::vector<view::Block> VersusSection::summary(int card) const {
  const Translator& tr = context_.tr;
  const GameRequest request = request_for(card);
  if (request.opponent.kind != Player::Kind::built_in_bot)
    return {view::Note{tr("Clear lines to send garbage, and be the last one standing.")}};
  const std::string matches = wins_and_losses(card);
  return {view::Headline{.label = tr("Expect about"),
                         .value = tr("{} APM", bot::expected_apm(*request.set->rules, request.opponent)),
                         .detail = matches.empty()
                                       ? tr("{} PPS", bot::pps_text(bot::strength_of(request.opponent).speed))
                                       : tr("Your matches: {}", matches)}};
}

std::vector<view::Block> VersusSection::notes(int card) const {
  const Translator& tr = context_.tr;
  const GameRequest request = request_for(card);
  if (card < tuned)
    return {view::Note{level_description(tr, card + 1), view::Tone::plain},
            view::Note{tr("APM is how many lines of garbage it sends in a minute.")}};
  if (card == outside) return {view::Note{printable(context_.services.outside_bot)}};
  // The descriptions speak of quads and spins, which the bot builds only under rules that the planner knows.
  if (card != two_players && !planner::Model::can_describe(*request.set->rules))
    return {view::Note{tr("Under these rules, more skill only means fewer mistakes.")}};
  if (card != two_players) return {view::Note{skill_description(tr, strength_.skill)}};
  if (!request.playable_on(context_.input.front_end))
    return {view::Note{needs_key_releases_text(tr), view::Tone::bad}};
  std::vector<view::Block> notes{
      view::Note{tr("Each player's keys are shown in their board before a round.")}};
  if (context_.input.front_end.has_controllers) {
    notes.emplace_back(
        view::Note{tr("With two controllers, each player has one. A single controller is player 2's.")});
  }
  return notes;
}

}  // namespace

std::unique_ptr<HomeSection> versus_section(Context& context) {
  return std::make_unique<VersusSection>(context);
}

}  // namespace minowell
