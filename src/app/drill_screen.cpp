#include <algorithm>
#include <map>

#include "analysis/moves.hpp"
#include "app/exercise_screen.hpp"
#include "present/board_view.hpp"
#include "present/number_text.hpp"

namespace minowell {
namespace {

/// The finesse drill outlines a placement for one piece on an empty board, and repeats it until the player
/// reaches it with the fewest key presses. It runs in sets, and sums each one up.
class DrillScreen final : public ExerciseScreen {
 public:
  DrillScreen(Context& context, const std::shared_ptr<const RuleSet>& set);

 protected:
  void on_lock(const event::Locked& lock) override;
  bool lets_through(const GameInput& input) override;
  void retry() override;
  Shortcuts shortcuts() override;
  void describe(view::Study& study) override;

 private:
  static constexpr int targets_in_a_set = 20;
  static constexpr const char* exercise = "finesse";

  struct Set {
    int solved = 0;
    int at_first_try = 0;
    Millis time{};
    /// These count the failed tries, by the letter of their piece.
    std::map<char, int> failed_tries{};
  };

  int failed_tries() const;
  void new_set();
  void choose_target();
  Question summary();

  Random random_;
  Set set_;
  Piece target_;
  FinessePresses pressed_;
  /// The feedback explains what was wrong with the last try at this target, if there was one.
  std::string feedback_;
  bool always_shows_keys_ = false;
};

DrillScreen::DrillScreen(Context& context, const std::shared_ptr<const RuleSet>& set)
    : ExerciseScreen(context, set), random_(context.services.fresh_seed(), Random::Stream::pieces) {
  new_set();
  advance({});
}

int DrillScreen::failed_tries() const {
  int failed_tries = 0;
  for (const auto& [letter, count] : set_.failed_tries) failed_tries += count;
  return failed_tries;
}

void DrillScreen::retry() {
  pressed_ = {};
  start(Setup{.queue = {rules().letter(target_.kind)}});
}

void DrillScreen::new_set() {
  set_ = {};
  choose_target();
}

void DrillScreen::choose_target() {
  feedback_.clear();
  target_ = {static_cast<PieceKind>(random_.below(static_cast<int>(rules().pieces.size())))};
  retry();
  const Playfield& field = game().field();
  if (!field.piece()) return;
  const std::vector<Landing> places = find_landings(rules(), field.board(), *field.piece());
  if (!places.empty()) target_ = places[random_.below(static_cast<int>(places.size()))].piece;
}

bool DrillScreen::lets_through(const GameInput& input) {
  pressed_.note(input);
  return input.action != Action::hold && input.action != Action::morph;
}

void DrillScreen::on_lock(const event::Locked& lock) {
  const Translator& tr = context().tr;
  const Millis time = elapsed();
  const int presses = pressed_.presses;
  const bool first_try = feedback_.empty();
  retry();
  const int fewest = counted_presses(keys_to(target_).value_or(std::vector<FinesseKey>{}));
  const bool missed = !same_cells(rules(), lock.piece, target_);
  const bool right = !missed && presses <= fewest;
  if (first_try) count(exercise, right ? std::optional(time) : std::nullopt);
  set_.time += time;
  if (!right) {
    feedback_ =
        missed ? tr("The piece missed the outline.") : tr("Presses: {}. Needed: {}.", presses, fewest);
    ++set_.failed_tries[rules().letter(target_.kind)];
    context().output.cues.push_back({Cue::Kind::fault});
    return;
  }
  set_.at_first_try += first_try ? 1 : 0;
  context().output.cues.push_back({Cue::Kind::clear, 1});
  if (++set_.solved < targets_in_a_set) {
    choose_target();
    return;
  }
  pause(Millis{400}, [this] { dialogs().ask([this] { return summary(); }); });
}

Question DrillScreen::summary() {
  const Translator& tr = context().tr;
  view::Table table{{{"", ""},
                     {tr("Right at the first try"), fmt::format("{} / {}", set_.at_first_try, set_.solved)},
                     {tr("Failed tries"), std::to_string(failed_tries())},
                     {tr("Time for a target"), tr("{} s", seconds_text(set_.time / set_.solved))}}};
  if (!set_.failed_tries.empty()) {
    const char letter =
        std::ranges::max_element(set_.failed_tries, {}, &std::pair<const char, int>::second)->first;
    table.rows.push_back({tr("Hardest piece"), {letter}});
  }
  const std::function<void()> again = dialogs().closing([this] { new_set(); });
  return {.title = tr("Set finished"),
          .answers = {{{tr("New set")}, again}, {{tr("Leave")}, [this] { context().navigator.back(); }}},
          .table = std::move(table),
          .cancel = again};
}

Shortcuts DrillScreen::shortcuts() {
  const Translator& tr = context().tr;
  return {{{"N"}, tr("New set"), [this] { new_set(); }},
          {{"H"}, always_shows_keys_ ? tr("Hide the keys") : tr("Show the keys"), [this] {
             always_shows_keys_ = !always_shows_keys_;
           }}};
}

void DrillScreen::describe(view::Study& study) {
  const Translator& tr = context().tr;
  study.title = tr("Finesse drill");
  study.stage.left = study.stage.right = {};
  study.blocks = {view::Figures{{{tr("Solved"), fmt::format("{} / {}", set_.solved, targets_in_a_set)},
                                 {tr("Failed tries"), std::to_string(failed_tries())}}}};
  add_stats(study, exercise);
  study.remark = {
      .label = tr("Target {} of {}", std::min(set_.solved + 1, targets_in_a_set), targets_in_a_set),
      .title = feedback_.empty() ? tr("The fewest keys") : tr("Try again"),
      .text = feedback_.empty() ? tr("Reach the outline with the fewest presses.") : feedback_};
  if (!running()) return;
  outline(study.stage.board, rules(), style(), target_);
  if (feedback_.empty() && !always_shows_keys_) return;
  study.remark.keys_label = tr("Fewest keys");
  study.remark.keys = keycaps_to(target_);
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Drill& drill) {
  return std::make_unique<DrillScreen>(context, drill.set);
}

}  // namespace minowell
