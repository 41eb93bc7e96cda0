#include <algorithm>
#include <array>

#include "app/home_section.hpp"
#include "present/labels.hpp"
#include "present/thumbnail.hpp"

namespace minowell {
namespace {

/// The Train section has a card for each way to practise.
class TrainSection : public HomeSection {
 public:
  explicit TrainSection(Context& context);

  int card_count() const override;
  MenuEntries cards() override;
  MenuEntries options(int card) override;
  std::optional<MenuPreview::Subject> subject(int card) const override { return {{rules_for(card)}}; }
  std::vector<view::Block> summary(int card) const override;
  std::vector<view::Block> notes(int /*card*/) const override { return {}; }
  std::optional<int> catch_up(bool /*touched*/) override { return std::nullopt; }

 private:
  /// Returns the rule sets that the card works under.
  std::vector<std::shared_ptr<const RuleSet>> offered(int card) const;
  /// Returns the chosen rules if the card works under them, and otherwise the first that it does.
  std::shared_ptr<const RuleSet> rules_for(int card) const;

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
};

struct Exercise {
  /// `Needs` says which rules an exercise can be done under. One that needs nothing brings its own.
  enum class Needs : std::uint8_t { any_rules, bags_and_hold, nothing };

  std::string_view heading;
  Needs needs;
  std::string_view label;
  std::string_view detail;
  std::string_view note;
  Destination (*destination)(const std::shared_ptr<const RuleSet>& set);

  bool works_under(const RuleSet& set) const {
    return needs != Needs::bags_and_hold || trains_from_bags(*set.rules);
  }
};

constexpr auto exercises = std::to_array<Exercise>({
    {translatable("Exercises"), Exercise::Needs::bags_and_hold, translatable("Openers"),
     translatable("TKI, DT cannon, your own"),
     translatable("Build a shape from fresh bags, until you know it by heart."),
     [](const auto& set) -> Destination { return to::Openers{set}; }},
    {"", Exercise::Needs::bags_and_hold, translatable("Perfect clears"), translatable("Always solvable"),
     translatable("Empty the board with the next two to six pieces."),
     [](const auto& set) -> Destination { return to::ClearDrill{set}; }},
    {"", Exercise::Needs::any_rules, translatable("Finesse drill"), translatable("The fewest keys"),
     translatable("Reach the outline with the fewest presses."),
     [](const auto& set) -> Destination { return to::Drill{set}; }},
    {"", Exercise::Needs::nothing, translatable("Your mistakes"), translatable("Puzzles from your games"),
     translatable("Review a game, and its blunders come here until you have solved them."),
     [](const auto& /*set*/) -> Destination { return to::Puzzles{}; }},
    {translatable("Practice"), Exercise::Needs::any_rules, translatable("Free play"),
     translatable("Undo, hints, no gravity"),
     translatable("Take pieces back, and ask the bot for its move. Nothing is recorded."),
     [](const auto& set) -> Destination { return PracticeRequest{set}; }},
    {"", Exercise::Needs::any_rules, translatable("Setups"), translatable("Positions of your own"),
     translatable("Paint a stack or paste a fumen, save it, and play from there."),
     [](const auto& set) -> Destination { return to::Setups{set}; }},
    {"", Exercise::Needs::nothing, translatable("Coach"), translatable("Review your last game"),
     translatable("See what each piece cost, and what would have been better."),
     [](const auto& /*set*/) -> Destination { return to::Review{}; }},
    {"", Exercise::Needs::any_rules, translatable("See inside it"), translatable("How the game works"),
     translatable("Watch the board's array, the kicks and the line clears, one step at a time."),
     [](const auto& set) -> Destination { return PracticeRequest{.set = set, .inside = true}; }},
});

TrainSection::TrainSection(Context& context)
    : context_(context), set_(context.services.catalogue.latest()->default_set()) {
  if (const GameRequest* const last = context.remembered.last_request()) set_ = last->set;
}

int TrainSection::card_count() const {
  return exercises.size();
}

std::vector<std::shared_ptr<const RuleSet>> TrainSection::offered(int card) const {
  std::vector<std::shared_ptr<const RuleSet>> sets = context_.services.catalogue.latest()->sets;
  std::erase_if(sets, [card](const auto& set) { return !exercises.at(card).works_under(*set); });
  return sets;
}

std::shared_ptr<const RuleSet> TrainSection::rules_for(int card) const {
  return exercises.at(card).works_under(*set_) ? set_ : offered(card).front();
}

MenuEntries TrainSection::cards() {
  const Translator& tr = context_.tr;
  MenuEntries entries;
  for (int card = 0; const Exercise& exercise : exercises) {
    view::Item item{tr(exercise.label), tr(exercise.detail), tr(exercise.heading)};
    item.per_row = 2;
    item.icon =
        piece_icon(*context_.services.catalogue.latest()->default_set(), context_.settings(), card + 2);
    entries.push_back(card_entry(context_, std::move(item), [this, &exercise, card] {
      context_.navigator.open(exercise.destination(rules_for(card)));
    }));
    ++card;
  }
  return entries;
}

MenuEntries TrainSection::options(int card) {
  const Translator& tr = context_.tr;
  const auto start = [this, card] {
    context_.navigator.open(exercises.at(card).destination(rules_for(card)));
  };
  if (exercises.at(card).needs == Exercise::Needs::nothing) return {start_entry(tr("Start"), start)};
  const auto next_rules = [this, card](int step) {
    set_ = cycled(offered(card), context_.services.catalogue.latest()->own_copy_of(rules_for(card)), step);
  };
  return {{{.label = tr("Rules"), .value = title_of(tr, *rules_for(card))}, start, next_rules},
          start_entry(tr("Start"), start)};
}

std::vector<view::Block> TrainSection::summary(int card) const {
  return {view::Note{context_.tr(exercises.at(card).note)}};
}

}  // namespace

std::unique_ptr<HomeSection> train_section(Context& context) {
  return std::make_unique<TrainSection>(context);
}

}  // namespace minowell
