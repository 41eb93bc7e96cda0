#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>

#include "app/context.hpp"
#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/review_view.hpp"
#include "present/stage_view.hpp"
#include "session/line_player.hpp"
#include "store/replay_file.hpp"
#include "ui/bindings.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The review screen has the coach judge one player's pieces, on a worker thread. It then steps through them
/// on a full board, with what the coach has to say about each.
class ReviewScreen final : public Screen {
 public:
  ReviewScreen(Context& context, const to::Review& request);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override;
  bool animating() const override { return session_ && session_->effects().animating(); }
  view::View view() override;

 private:
  static constexpr int list_menu = 0;
  static constexpr int button_menu = 1;

  void judge(Seat seat);
  /// Lists the mistakes, saves the blunders as puzzles, and goes to the piece that matters most.
  void take_review();
  void show(std::ptrdiff_t index);
  void show_listed(int step);
  void play_better_line();
  void retry() { context_.navigator.open(to::PracticeFrom{replay_->set, move_->before}); }
  const coach::Verdict& verdict() const { return review_->verdicts.at(index_); }
  Shortcuts shortcuts();
  view::Menu list() const;
  std::string subtitle() const;
  view::View waiting_view();

  Context& context_;
  Pending<std::shared_ptr<const Replay>> pending_replay_;
  std::shared_ptr<const Replay> replay_;
  bool watched_;
  Seat seat_ = Seat::first;
  /// The worker counts the pieces that it has judged here. The counter is shared because the job may outlive
  /// the screen.
  std::shared_ptr<std::atomic<int>> judged_;
  Canceller canceller_;
  Pending<coach::Review> pending_review_;
  std::optional<coach::Review> review_;
  Pending<std::optional<int>> puzzles_added_;
  int new_puzzles_ = 0;
  /// These are the indices of the costliest mistakes and of where the trouble began, in the order of play.
  std::vector<std::size_t> listed_;
  std::size_t index_ = 0;
  /// There is a move and a session whenever a piece is shown.
  std::optional<Move> move_;
  /// These are the keys that would have done, if the verdict is a finesse fault.
  std::optional<std::vector<FinesseKey>> shorter_keys_;
  std::optional<Session<PracticeGame>> session_;
  std::optional<LinePlayer> line_player_;
  bool shows_better_line_ = false;
};

ReviewScreen::ReviewScreen(Context& context, const to::Review& request)
    : context_(context), replay_(request.replay), watched_(request.watched) {
  if (replay_) {
    judge(Seat::first);
    return;
  }
  const auto latest = [](Database& database) {
    const std::vector<Record> games = database.history(0, 1);
    return games.empty() ? nullptr : open_replay(database, games.front().id).shared_replay();
  };
  pending_replay_ = context.services.store.query(latest, Warning::Kind::replay_unreadable).wait_briefly();
  advance({});
}

void ReviewScreen::judge(Seat seat) {
  seat_ = seat;
  line_player_.reset();
  session_.reset();
  move_.reset();
  review_.reset();
  judged_ = std::make_shared<std::atomic<int>>();
  pending_review_ =
      context_.services.bot_worker.post([seat, game = replay_, judged = judged_, stop = canceller_.renew()] {
        return coach::review_of(*game, seat, stop, *judged);
      });
}

void ReviewScreen::take_review() {
  constexpr std::size_t most_listed = 10;
  review_ = std::exchange(pending_review_, {}).wait();
  const std::vector<coach::Verdict>& verdicts = review_->verdicts;
  listed_ = review_->costliest(most_listed);
  std::size_t first_shown = listed_.empty() ? 0 : listed_.front();
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    if (!verdicts[index].began_trouble) continue;
    if (std::ranges::count(listed_, index) == 0) listed_.push_back(index);
    first_shown = index;
  }
  std::ranges::sort(listed_);
  if (!verdicts.empty()) show(static_cast<std::ptrdiff_t>(first_shown));

  const bool played_elsewhere = watched_ || (replay_->online() && seat_ != Seat::first);
  if (played_elsewhere || !replay_->at(seat_).player.is_person() || replay_->marks.bot) return;
  puzzles_added_ = context_.services.files.attempt(
      Warning::Kind::training_not_saved,
      [folder = context_.services.training,
       puzzles = puzzles_from(*review_, replay_->set->name, day_text(replay_->date))] {
        return folder.add_puzzles(puzzles);
      });
}

void ReviewScreen::show(std::ptrdiff_t index) {
  index_ = std::clamp<std::ptrdiff_t>(index, 0, std::ssize(review_->verdicts) - 1);
  move_ = review_->move(index_);
  shorter_keys_.reset();
  if (verdict().reason.kind == coach::Reason::Kind::finesse)
    shorter_keys_ = shortest_keys(*move_, actions_used(*replay_, seat_));
  line_player_.reset();
  shows_better_line_ = false;
  session_.emplace(MatchEffects(*replay_->set, context_.settings(), context_.output.cues),
                   move_->before.without_goal(), PracticeGame::Options{.gravity = true}, bot::handling);
}

void ReviewScreen::show_listed(int step) {
  if (listed_.empty()) return;
  const auto at = step > 0 ? std::ranges::upper_bound(listed_, index_) - listed_.begin()
                           : std::ranges::lower_bound(listed_, index_) - listed_.begin() - 1;
  show(static_cast<std::ptrdiff_t>(listed_[(at + std::ssize(listed_)) % std::ssize(listed_)]));
}

void ReviewScreen::play_better_line() {
  const bool goes_back = shows_better_line_;
  show(static_cast<std::ptrdiff_t>(index_));
  if (goes_back) return;
  shows_better_line_ = true;
  line_player_.emplace(session_->game(), verdict().better);
}

void ReviewScreen::advance(Millis time) {
  if (pending_replay_.ready()) {
    replay_ = std::exchange(pending_replay_, {}).wait();
    if (replay_) judge(Seat::first);
  }
  if (pending_review_.ready()) take_review();
  if (puzzles_added_.ready()) new_puzzles_ += std::exchange(puzzles_added_, {}).wait().value_or(0);
  if (line_player_) {
    if (!line_player_->advance(*session_, time)) line_player_.reset();
  } else if (session_) {
    session_->effects().advance(time);
  }
}

std::optional<Millis> ReviewScreen::next_wake() const {
  const bool busy = (replay_ && !review_) || line_player_ || (session_ && session_->effects().running());
  return busy ? std::optional(Millis{line_player_ ? 16 : 50}) : std::nullopt;
}

Shortcuts ReviewScreen::shortcuts() {
  const Translator& tr = context_.tr;
  Shortcuts table;
  if (move_) {
    const auto by = [this](std::ptrdiff_t step) {
      return [=, this] { show(static_cast<std::ptrdiff_t>(index_) + step); };
    };
    const std::string mistake = listed_.empty() ? "" : tr("Mistake");
    table = {{{"Left"}, tr("Piece"), by(-1), true},
             {{"Right"}, tr("Piece"), by(1), true},
             {{"Up"}, mistake, [this] { show_listed(-1); }, true},
             {{"Down"}, mistake, [this] { show_listed(1); }, true},
             {{"PageUp"}, "", by(-10), true},
             {{"PageDown"}, "", by(10), true},
             {{"Home"}, "", [this] { show(0); }},
             {{"End"}, "", by(std::ssize(review_->verdicts))}};
    if (!verdict().better.empty())
      table.push_back({{"Space", "Pad X"},
                       shows_better_line_ ? tr("Your move") : tr("Play the better line"),
                       [this] { play_better_line(); }});
    table.push_back({{"Enter"}, tr("Retry"), [this] { retry(); }});
  }
  if (replay_ && replay_->seats.size() > 1) {
    table.push_back({{"Tab", "Pad Y"}, tr("Next player"), [this] {
                       judge(static_cast<Seat>((ordinal(seat_) + 1) % std::ssize(replay_->seats)));
                     }});
  }
  table.push_back({{"Esc"}, tr("Back"), [this] { context_.navigator.back(); }});
  return table;
}

void ReviewScreen::on_key(const KeyInput& input) {
  use_shortcut(shortcuts(), input);
}

void ReviewScreen::on_click(const Click& click) {
  if (!move_) return;
  if (click.menu == view::Strip::id) show(click.item);
  if (click.menu == list_menu && click.item < std::ssize(listed_))
    show(static_cast<std::ptrdiff_t>(listed_[click.item]));
  if (click.menu == button_menu) retry();
}

view::Menu ReviewScreen::list() const {
  const auto at = std::ranges::lower_bound(listed_, index_);
  view::Menu menu{.id = list_menu,
                  .focus = static_cast<int>(std::min(at, listed_.end() - 1) - listed_.begin()),
                  .active = at != listed_.end() && *at == index_};
  for (const std::size_t index : listed_) {
    const coach::Verdict& one = review_->verdicts[index];
    menu.items.push_back({.label = fmt::format("{}  {}", index + 1, verdict_text(context_.tr, one)),
                          .value = cost_figure(one),
                          .tone = one.grade == coach::Grade::blunder ? view::Tone::bad : view::Tone::plain});
  }
  return menu;
}

std::string ReviewScreen::subtitle() const {
  const Translator& tr = context_.tr;
  if (!replay_) return "";
  const std::string subject =
      replay_->seats.size() > 1 ? player_name(tr, *replay_, seat_) : short_label(tr, Category::of(*replay_));
  return move_ ? tr("{}: {}", subject, review_summary(tr, *review_)) : subject;
}

view::View ReviewScreen::waiting_view() {
  const Translator& tr = context_.tr;
  view::Page page{.title = tr("Review"), .subtitle = subtitle()};
  if (replay_ && !review_) {
    const int pieces = std::max(1, replay_->at(seat_).outcome.pieces);
    page.main = {view::Progress{tr("The coach is at piece {}.", *judged_ + 1),
                                std::min(1.0, static_cast<double>(*judged_) / pieces)}};
  } else if (!pending_replay_.outstanding()) {
    page.main = {view::Note{tr("There is nothing to review yet. Finish a game first."), view::Tone::plain}};
  }
  return {std::move(page), std::nullopt, context_.key_guide().legend(shortcuts())};
}

view::View ReviewScreen::view() {
  if (!move_) return waiting_view();
  const Translator& tr = context_.tr;
  const KeyGuide guide = context_.key_guide();
  const Rules& rules = move_->before.rules();
  view::Study study{.title = tr("Review"),
                    .subtitle = subtitle(),
                    .stage = bare_stage(session_->game(), session_->effects(), tr),
                    .remark = verdict_remark(tr, *review_, index_, *move_),
                    .strip = review_strip(*review_, rules.board.height),
                    .guide = guide.legend(shortcuts())};
  study.strip->chosen = static_cast<int>(index_);
  if (!shows_better_line_)
    show_placements(study.stage.board, move_->before.field(), session_->effects().style(), move_->landing,
                    verdict());
  if (shorter_keys_)
    study.remark.keys = guide.sequence(Bindings(*replay_->set, context_.settings()), rules, *shorter_keys_);
  if (const std::vector<view::Figure> figures = time_lost_figures(tr, *review_); !figures.empty())
    study.blocks.emplace_back(view::Figures{figures});
  if (!listed_.empty()) study.blocks.emplace_back(list());
  if (new_puzzles_ > 0)
    study.blocks.emplace_back(view::Note{tr("New puzzles under Train: {}", new_puzzles_)});
  if (context_.input.front_end.shows_cards) {
    study.blocks.insert(
        study.blocks.end(),
        {view::Gap{},
         view::Menu{button_menu, {{.label = tr("Retry from here"), .primary = true}}, 0, false}});
  }
  return {std::move(study)};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Review& review) {
  return std::make_unique<ReviewScreen>(context, review);
}

}  // namespace minowell
