#include <algorithm>

#include "app/exercise_screen.hpp"
#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/review_view.hpp"

namespace minowell {
namespace {

/// The puzzle screen goes round the player's own blunders. A puzzle is solved by any placement that the coach
/// has nothing against, and stays on the list until that is found without a hint.
class PuzzleScreen final : public ExerciseScreen {
 public:
  explicit PuzzleScreen(Context& context);

  void on_return() override { load(); }

 protected:
  void on_lock(const event::Locked& lock) override;
  void catch_up() override;
  void retry() override;
  Shortcuts shortcuts() override;
  MenuEntries choices() override;
  int chosen() const override { return chosen_; }
  void describe(view::Study& study) override;

 private:
  static constexpr std::size_t most_listed = 100;

  struct Entry : TrainingFolder::PuzzleEntry {
    std::shared_ptr<const RuleSet> set{};
  };

  void load();
  void choose(int index);
  /// Calls `use` with the job's result once it is there. The board stands still meanwhile.
  template <class Result, class Use>
  void wait_for(const Pending<Result>& job, Use use);
  void conclude(const event::Locked& lock, const coach::Appraisal& appraisal);
  void show_answer();
  void strike_off();
  view::Remark remark() const;

  Pending<std::vector<TrainingFolder::PuzzleEntry>> pending_;
  std::vector<Entry> entries_;
  int chosen_ = 0;
  std::optional<bot::Observation> observation_;
  coach::Reason last_reason_;
  /// Once the player has seen the bot's answer, the puzzle has to come round again.
  std::optional<Piece> answer_;
};

PuzzleScreen::PuzzleScreen(Context& context)
    : ExerciseScreen(context, context.services.catalogue.latest()->default_set()) {
  load();
}

void PuzzleScreen::load() {
  pending_ =
      context()
          .services.files.post([folder = context().services.training] { return folder.open_puzzles(); })
          .wait_briefly();
  advance({});
}

void PuzzleScreen::catch_up() {
  if (!pending_.ready()) return;
  const std::vector<TrainingFolder::PuzzleEntry> found = std::exchange(pending_, {}).wait();
  const std::shared_ptr<const Catalogue> catalogue = context().services.catalogue.latest();
  entries_.clear();
  for (const TrainingFolder::PuzzleEntry& one : std::span(found).first(std::min(found.size(), most_listed))) {
    Entry& entry = entries_.emplace_back(Entry{one});
    if (!entry.error.empty()) continue;
    try {
      const std::shared_ptr<const RuleSet> set = rule_set_called(one.puzzle.rules, catalogue->sets);
      one.puzzle.setup.check(*set->rules);
      entry.set = set;
    } catch (const InputError& error) {
      entry.error = InputError({one.file.string()}, error.what()).what();
    }
  }
  choose(0);
}

void PuzzleScreen::choose(int index) {
  chosen_ = entries_.empty() ? 0 : index % static_cast<int>(entries_.size());
  last_reason_ = {};
  answer_.reset();
  retry();
}

void PuzzleScreen::retry() {
  observation_.reset();
  if (entries_.empty() || !entries_[chosen_].set) {
    start(Setup{});
  } else {
    const Entry& entry = entries_[chosen_];
    start(entry.set, entry.puzzle.game(entry.set->rules, context().settings().handling()));
    if (game().field().piece()) observation_ = entry.puzzle.observation(game());
  }
  if (!observation_) pause();
}

template <class Result, class Use>
void PuzzleScreen::wait_for(const Pending<Result>& job, Use use) {
  if (job.ready()) {
    use(job.wait());
  } else {
    pause(Millis{15}, [=, this] { wait_for(job, use); });
  }
}

void PuzzleScreen::on_lock(const event::Locked& lock) {
  const auto judge = [observation = *observation_, aim = entries_[chosen_].puzzle.aim, lock] {
    return coach::appraise(observation, aim, {lock.piece, lock.clear.spin});
  };
  wait_for(context().services.bot_worker.post(judge),
           [this, lock](const coach::Appraisal& appraisal) { conclude(lock, appraisal); });
}

void PuzzleScreen::conclude(const event::Locked& lock, const coach::Appraisal& appraisal) {
  last_reason_ = game().over() ? coach::Reason{coach::Reason::Kind::fatal} : appraisal.reason;
  if (last_reason_) {
    fail(lock, [this] { retry(); });
  } else if (answer_) {
    succeed([this] { choose(chosen_ + 1); });
  } else {
    strike_off();
    succeed([this] { choose(chosen_); });
  }
}

void PuzzleScreen::strike_off() {
  const auto mark_solved = [entry = entries_[chosen_]] {
    TrainingFolder::mark_solved(entry);
    return true;
  };
  context().services.files.attempt(Warning::Kind::training_not_saved, mark_solved);
  entries_.erase(entries_.begin() + chosen_);
  if (chosen_ == std::ssize(entries_)) chosen_ = 0;
  observation_.reset();
}

void PuzzleScreen::show_answer() {
  const auto think = [observation = *observation_] { return bot::hint_for(observation); };
  wait_for(context().services.bot_worker.post(think), [this](const std::optional<Piece>& answer) {
    answer_ = answer;
    last_reason_ = {};
    retry();
  });
}

Shortcuts PuzzleScreen::shortcuts() {
  const Translator& tr = context().tr;
  Shortcuts table;
  if (entries_.size() > 1)
    table.push_back({{"Tab", "PageDown"}, tr("Next puzzle"), [this] { choose(chosen_ + 1); }});
  if (observation_) {
    const auto discard = [this] {
      strike_off();
      choose(chosen_);
    };
    const auto ask = [this, discard, &tr] {
      dialogs().ask([this, discard, &tr] {
        return discard_question(tr, dialogs(), tr("Discard this puzzle?"), "", discard);
      });
    };
    table.insert(table.end(), {{{"R"}, tr("Retry"), [this] { retry(); }},
                               {{"H"}, tr("Hint"), [this] { show_answer(); }},
                               {{"Delete"}, tr("Discard"), ask}});
  }
  table.push_back({{"V"}, tr("Review your last game"), [this] { context().navigator.open(to::Review{}); }});
  return table;
}

MenuEntries PuzzleScreen::choices() {
  const Translator& tr = context().tr;
  constexpr auto modes =
      enum_table<coach::Aim>(Mode::Kind::versus, Mode::Kind::marathon, Mode::Kind::sprint, Mode::Kind::dig);
  MenuEntries entries;
  for (int index = 0; const Entry& entry : entries_) {
    const Puzzle& puzzle = entry.puzzle;
    view::Item item{.label = printable(entry.file.filename().string()), .tone = view::Tone::bad};
    if (entry.set) {
      const std::string game =
          puzzle.aim == coach::Aim::score ? title_of(tr, *entry.set) : mode_label(tr, modes[puzzle.aim]);
      item = {.label = tr("{}, {}", game, puzzle.setup.queue.substr(0, 1)), .value = puzzle.day};
    }
    entries.push_back({item, [this, at = index++] { choose(at); }});
  }
  return entries;
}

view::Remark PuzzleScreen::remark() const {
  const Translator& tr = context().tr;
  if (pending_.outstanding()) return {};
  if (entries_.empty())
    return {.title = tr("No puzzles are waiting"),
            .text = tr("Review a game, and its blunders come here until you have solved them.")};
  const Entry& entry = entries_[chosen_];
  if (!entry.set) return {.title = tr("This file has a mistake"), .text = entry.error};
  constexpr auto aims = names<coach::Aim>(
      translatable("Play for attack and defence."), translatable("Play for score, and stay alive."),
      translatable("Keep the stack clean for a sprint."), translatable("Dig with the fewest pieces."));
  view::Remark remark{
      .label = tr("Puzzle {} of {}", chosen_ + 1, entries_.size()),
      .title = last_reason_ ? tr("Try again") : tr("Find a better move"),
      .text = answer_ ? tr("After a hint, the puzzle comes back later.") : tr(aims[entry.puzzle.aim])};
  if (last_reason_) remark.text = reason_text(tr, last_reason_);
  if (entry.puzzle.streaks.chain > 0 && rules().rewards_back_to_back()) remark.badge = tr("B2B");
  remark.tone = view::Tone::accent;
  if (answer_ && running()) {
    remark.keys_label = tr("Fewest keys");
    remark.keys = keycaps_to(*answer_);
  }
  return remark;
}

void PuzzleScreen::describe(view::Study& study) {
  study.title = context().tr("Your mistakes");
  study.remark = remark();
  if (answer_ && running()) outline(study.stage.board, rules(), style(), *answer_);
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Puzzles& /*puzzles*/) {
  return std::make_unique<PuzzleScreen>(context);
}

}  // namespace minowell
