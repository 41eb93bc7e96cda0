#include "app/context.hpp"
#include "present/charts.hpp"
#include "present/labels.hpp"
#include "present/record_view.hpp"
#include "present/result_view.hpp"
#include "present/thumbnail.hpp"
#include "session/autosave.hpp"
#include "session/controls.hpp"
#include "session/quiet_time.hpp"
#include "store/replay_file.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The result screen shows how a finished game went, and offers to play again, watch the replay or review the
/// game.
class ResultScreen : public Screen {
 public:
  ResultScreen(Context& context, GameRequest request, FinishedGame game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool is_game_key(Key key) const override {
    return quiet_time_.running() && !key.is_touch() && controls_.meaning({key});
  }
  void advance(Millis time) override { quiet_time_.advance(time); }
  view::View view() override;

 private:
  // The columns are numbered from left to right.
  static constexpr int rounds = 0;
  static constexpr int actions = 1;

  /// Finding the `Course` of a game means playing it again, so that is done on a worker.
  struct Course {
    Run run{};
    Run best_before{};
    std::vector<RoundSummary> rounds{};
  };

  static Course course_of(const Replay& replay, const Ranking& ranking, Database& database);
  MenuEntries round_entries();
  MenuEntries action_entries();
  std::vector<view::Block> solo_blocks() const;
  std::vector<view::Block> match_blocks();
  view::Block picture() const;

  Context& context_;
  GameRequest request_;
  Controls controls_;
  FinishedGame game_;
  Pending<Course> course_;
  MenuColumns columns_{{{[this] { return round_entries(); }}, {[this] { return action_entries(); }}}};
  QuietTime quiet_time_;
};

ResultScreen::ResultScreen(Context& context, GameRequest request, FinishedGame game)
    : context_(context),
      request_(std::move(request)),
      controls_(request_, context.settings()),
      game_(std::move(game)),
      course_(context.services.store
                  .query([replay = game_.replay, ranking = game_.ranking](Database& database) {
                    return course_of(*replay, ranking.wait(), database);
                  })
                  .wait_briefly()),
      quiet_time_(context.input.device) {
  columns_.activate(actions);
}

ResultScreen::Course ResultScreen::course_of(const Replay& replay, const Ranking& ranking,
                                             Database& database) {
  if (replay.mode().versus()) return {.rounds = rounds_of(replay)};
  Course course{run_of(replay)};
  try {
    if (const Record* const best = ranking.best_before())
      course.best_before = run_of(open_replay(database, best->id).replay());
  } catch (const InputError&) {
    // A damaged replay is reported when the player opens it, and not after every game.
    course.best_before = {};
  }
  return course;
}

void ResultScreen::on_key(const KeyInput& input) {
  if ((controls_.meaning(input) && quiet_time_.swallows()) || !input.is_new_press()) return;
  if (input.goes_back()) {
    context_.navigator.go(to::Home{});
  } else if (controls_.bindings().command(input.key) == Command::restart) {
    context_.navigator.go(request_);
  } else {
    columns_.on_key(input);
    // A solo game has no rounds for the focus to go to.
    if (round_entries().empty()) columns_.activate(actions);
  }
}

void ResultScreen::on_click(const Click& click) {
  // The menu appears where the game's buttons were, under a thumb that may still be tapping them.
  if (context_.input.device != Device::touch || !quiet_time_.swallows()) columns_.on_click(click);
}

MenuEntries ResultScreen::round_entries() {
  MenuEntries entries;
  if (!course_.ready()) return entries;
  for (const RoundSummary& round : course_.wait().rounds) {
    const auto watch = [this, began = round.began] {
      Playback playback(game_.replay);
      playback.seek(began);
      context_.navigator.open(std::move(playback));
    };
    entries.push_back(
        {round_item(context_.tr, *game_.replay, round, static_cast<int>(entries.size()) + 1), watch});
  }
  return entries;
}

MenuEntries ResultScreen::action_entries() {
  const Translator& tr = context_.tr;
  MenuEntries entries{
      {{.label = tr("Play again"), .primary = true}, [this] { context_.navigator.go(request_); }},
      {{tr("Watch the replay")}, [this] { context_.navigator.open(Playback(game_.replay)); }},
      {{tr("Review")}, [this] { context_.navigator.open(to::Review{game_.replay}); }},
      {{tr("Menu")}, [this] { context_.navigator.go(to::Home{}); }}};
  if (context_.input.front_end.can_quit) {
    entries.back().item.per_row = 2;
    entries.push_back({{.label = tr("Quit"), .per_row = 2}, [this] { context_.navigator.quit(); }});
  }
  return entries;
}

std::vector<view::Block> ResultScreen::solo_blocks() const {
  const Translator& tr = context_.tr;
  const Ranking* const ranking = game_.ranking.get();
  Record record = game_.record;
  if (ranking != nullptr) record.finesse = ranking->finesse;
  const RuleSet& set = *game_.replay->set;
  std::vector<view::Block> blocks{result_headline(tr, record, game_.end, ranking),
                                  main_figures(tr, record, set)};
  if (const std::string clears = clears_text(tr, record, set.rules->scoring); !clears.empty())
    blocks.emplace_back(view::Note{clears});
  if (const Course* const course = course_.get())
    blocks.emplace_back(speed_chart(tr, course->run, course->best_before, record.category.race));
  return blocks;
}

std::vector<view::Block> ResultScreen::match_blocks() {
  const Translator& tr = context_.tr;
  const Replay& replay = *game_.replay;
  std::vector<view::Block> blocks{result_headline(tr, game_.record, game_.end, game_.ranking.get())};
  if (game_.forfeit)
    blocks.emplace_back(view::Note{forfeit_text(tr, player_name(tr, replay, Seat::second), *game_.forfeit),
                                   view::Tone::accent});
  blocks.insert(blocks.end(), {players_compared(tr, replay, game_.end), columns_.view(rounds)});
  return blocks;
}

/// Returns the player's latest results if this is one of several, and otherwise the final board.
view::Block ResultScreen::picture() const {
  const Ranking* const ranking = game_.ranking.get();
  if (ranking != nullptr && game_.record.rank_value() && ranking->progress.size() > 1) {
    view::Chart chart = progress_chart(context_.tr, ranking->progress);
    chart.title = context_.tr("Your last {} results", ranking->progress.size());
    return chart;
  }
  return thumbnail(game_.end.game().field(), Style(game_.replay->set->look, context_.settings()));
}

view::View ResultScreen::view() {
  const KeyGuide guide = context_.key_guide();
  const Translator& tr = context_.tr;
  const Record& record = game_.record;
  std::string label = game_label(tr, record.category);
  if (const std::string marks = marks_text(tr, record); !marks.empty()) label = tr("{} ({})", label, marks);
  std::vector<view::Prompt> prompts{guide.choose(), guide.confirm(),
                                    guide.prompt(controls_.bindings(), Command::restart, tr("Play again")),
                                    guide.prompt({"Esc"}, tr("Menu"))};
  if (columns_.active() == rounds) {
    prompts[1].label = tr("Watch the replay");
  } else if (game_.end.versus() && context_.input.device != Device::touch) {
    prompts.insert(prompts.begin() + 1, guide.prompt({"Left"}, tr("Rounds")));
  }
  // The label of a race already names its goal.
  const bool won_race = record.category.mode.timed() && record.ending == Ending::reached_lines;
  const std::string subtitle = won_race ? label : label + " — " + ending_text(tr, record, game_.end);
  return {view::Page{.title = verdict_of(tr, record),
                     .tone = is_win(record.ending) ? view::Tone::good : view::Tone::plain,
                     .subtitle = subtitle,
                     .main = game_.end.versus() ? match_blocks() : solo_blocks(),
                     .aside = {picture(), columns_.view(actions)},
                     .slim_aside = true},
          std::nullopt, std::move(prompts)};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Result& result) {
  return std::make_unique<ResultScreen>(context, result.request, result.game);
}

}  // namespace minowell
