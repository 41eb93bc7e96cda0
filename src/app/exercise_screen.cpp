#include "app/exercise_screen.hpp"

#include <algorithm>

#include "present/board_view.hpp"
#include "present/number_text.hpp"
#include "present/stage_view.hpp"

namespace minowell {
namespace {

constexpr int choices_menu = 0;

}  // namespace

ExerciseScreen::ExerciseScreen(Context& context, const std::shared_ptr<const RuleSet>& set)
    : context_(context),
      pending_log_(context.services.files
                       .attempt(Warning::Kind::training_unreadable,
                                [folder = context.services.training] { return folder.log(); })
                       .wait_briefly()) {
  start(set, Game({.rules = set->rules}));
  pause();
}

void ExerciseScreen::start(const std::shared_ptr<const RuleSet>& set, const Game& game) {
  set_ = set;
  bindings_.emplace(*set_, context_.settings());
  session_.emplace(MatchEffects(*set_, context_.settings(), context_.output.cues), game,
                   PracticeGame::Options{}, context_.settings().handling());
  pause_.reset();
  elapsed_.reset();
  known_keys_.reset();
  known_piece_.reset();
  resync();
}

void ExerciseScreen::start(const Setup& setup) {
  start(setup.game({.rules = set_->rules, .handling = context_.settings().handling()}));
}

void ExerciseScreen::undo() {
  if (!running()) return;
  session_->driver().undo();
  session_->effects().jump();
  known_piece_.reset();
  resync();
}

void ExerciseScreen::resync() {
  session_->halt();
  if (!dialogs_.open()) session_->resume_keys(context_.input.keys_down, meaning_under(*bindings_));
}

void ExerciseScreen::pause(std::optional<Millis> time, std::function<void()> then) {
  pause_ = {time, std::move(then)};
}

void ExerciseScreen::succeed(std::function<void()> then) {
  context_.output.cues.push_back({Cue::Kind::level});
  pause(Millis{700}, std::move(then));
  if (game().field().board().height() > 0)
    pause_->banner = {context_.tr("Well done"), palette::good, view::Banner::Kind::ribbon};
}

void ExerciseScreen::fail(const event::Locked& lock, std::function<void()> then) {
  context_.output.cues.push_back({Cue::Kind::fault});
  // The pause also swallows the keys that a quick player has pressed for the next piece.
  pause(Millis{450}, std::move(then));
  if (lock.rows.none()) pause_->wrong_cells = rules().cells(lock.piece);
}

void ExerciseScreen::count(const std::string& exercise, std::optional<Millis> time) {
  log_[exercise].count(time);
  pending_log_ = context_.services.files.attempt(
      Warning::Kind::training_not_saved,
      [=, folder = context_.services.training] { return folder.count(exercise, time); });
}

ExerciseStats ExerciseScreen::stats_of(const std::string& exercise) const {
  const auto found = log_.find(exercise);
  return found != log_.end() ? found->second : ExerciseStats{};
}

std::string ExerciseScreen::rate_of(const std::string& exercise) const {
  const ExerciseStats stats = stats_of(exercise);
  return stats.tries > 0 ? percent_text(stats.successes, stats.tries) : context_.tr("new");
}

void ExerciseScreen::add_stats(view::Study& study, const std::string& exercise) const {
  const Translator& tr = context_.tr;
  const ExerciseStats stats = stats_of(exercise);
  view::Tries tries{.most = ExerciseStats::recent_tries};
  for (const char outcome : stats.recent) tries.successes.push_back(outcome == '+');
  const std::string mean = stats.successes > 0 ? tr("{} s", tenths_text(stats.mean_ms / 1000.0)) : "—";
  study.blocks.insert(
      study.blocks.end(),
      {view::Figures{{{tr("Streak / best"), fmt::format("{} / {}", stats.streak, stats.best_streak)},
                      {tr("Average"), mean}}},
       tries});
}

std::optional<std::vector<FinesseKey>> ExerciseScreen::keys_to(const Piece& target) const {
  const Board& board = game().field().board();
  const auto search = [&](bool stops_in_mid_air) {
    return shortest_keys(rules(), board, spawned(rules(), board, {target.kind}), target,
                         {bindings_->actions_on(context_.input.device),
                          context_.input.front_end.reports_key_releases(), stops_in_mid_air});
  };
  const std::optional<std::vector<FinesseKey>> easy = search(false);
  return easy ? easy : search(true);
}

std::vector<view::Prompt> ExerciseScreen::keycaps_to(const Piece& target) const {
  const Device device = context_.input.device;
  if (!known_keys_ || known_keys_->target != target || known_keys_->device != device)
    known_keys_ = {target, device, keys_to(target)};
  std::optional<std::vector<FinesseKey>> keys = known_keys_->keys;
  if (!keys) return {};
  if (const std::optional<Piece>& falling = game().field().piece(); falling && falling->kind != target.kind)
    keys->insert(keys->begin(), {rules().moves.hold ? Action::hold : Action::morph});
  return context_.key_guide().sequence(*bindings_, rules(), *keys);
}

void ExerciseScreen::follow_game() {
  const std::span<const Event> events = session_->events();
  const auto lock = std::ranges::find_if(
      events, [](const Event& event) { return std::holds_alternative<event::Locked>(event); });
  // The event is copied, since the exercise may start another game.
  if (running() && lock != events.end()) on_lock(event::Locked(std::get<event::Locked>(*lock)));
  const std::pair piece(game().field().stats().pieces, game().field().hold_used());
  if (!running() || !game().field().piece() || std::exchange(known_piece_, piece) == piece) return;
  known_keys_.reset();
  on_new_piece();
}

void ExerciseScreen::advance(Millis time) {
  if (pending_log_.ready()) log_ = std::exchange(pending_log_, {}).wait().value_or(log_);
  catch_up();
  if (dialogs_.open()) time = {};
  if (elapsed_ && running()) *elapsed_ += time;
  if (pause_ && pause_->left) *pause_->left -= time;
  if (pause_ && pause_->left && !dialogs_.open() && *pause_->left <= Millis::zero()) {
    std::exchange(pause_, Pause{})->then();
    time = {};
  }
  session_->advance(time);
  follow_game();
}

std::optional<Millis> ExerciseScreen::next_wake() const {
  if (dialogs_.open()) return std::nullopt;
  return pause_ && pause_->left ? pause_->left : session_->next_wake();
}

Question ExerciseScreen::menu() {
  const Translator& tr = context_.tr;
  const auto resuming = [this](std::function<void()> work) {
    return dialogs_.closing([this, work = std::move(work)] {
      resync();
      if (work) work();
    });
  };
  MenuEntries entries{{{tr("Resume")}, resuming({})}};
  if (!choices().empty()) {
    const auto list = [this, resuming] {
      MenuEntries answers = choices();
      for (MenuEntry& answer : answers) answer.choose = resuming(answer.choose);
      return Question{context_.tr("Choose"), "", std::move(answers)};
    };
    entries.push_back({{tr("Open the list")}, [this, list] { dialogs_.ask(list, chosen()); }});
  }
  for (const Shortcut& shortcut : shortcuts()) {
    if (!shortcut.label.empty()) entries.push_back({{shortcut.label}, resuming(shortcut.use)});
  }
  entries.push_back({{tr("Leave")}, [this] { context_.navigator.back(); }});
  return {.title = tr("Paused"),
          .answers = std::move(entries),
          .keys = context_.key_guide().moves(*bindings_),
          .cancel = resuming({})};
}

void ExerciseScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = bindings_->command(input.key);
  if (dialogs_.open()) {
    dialogs_.on_key(input);
  } else if (const std::optional<Action> action = bindings_->action(input.key)) {
    const GameInput press{input.stroke == Stroke::tap ? GameInput::Kind::tap : GameInput::Kind::press,
                          *action};
    if (input.is_new_press() && !(running() && lets_through(press))) return;
    if (input.is_new_press() && !elapsed_) elapsed_.emplace();
    if (session_->on_key(input, {Seat::first, *action})) follow_game();
  } else if (input.is_new_press() && command == Command::restart) {
    retry();
  } else if (input.is_new_press() && command) {
    dialogs_.ask([this] { return menu(); });
    resync();
  } else {
    use_shortcut(shortcuts(), input);
  }
  advance({});
}

void ExerciseScreen::on_back() {
  if (dialogs_.only_asks()) {
    context_.navigator.back();
  } else {
    on_key({"Esc", Stroke::tap});
  }
}

void ExerciseScreen::on_click(const Click& click) {
  if (dialogs_.open()) {
    dialogs_.on_click(click);
  } else {
    MenuCursor(choices_menu).on_click(click, choices());
  }
  advance({});
}

view::View ExerciseScreen::view() {
  const KeyGuide guide = context_.key_guide();
  view::Study study{.stage = bare_stage(game(), session_->effects(), context_.tr)};
  if (const MenuEntries entries = choices(); !entries.empty()) {
    MenuCursor cursor(choices_menu);
    cursor.move_to(chosen());
    study.blocks = {cursor.view(entries)};
  }
  describe(study);
  view::Board& board = study.stage.board;
  if (pause_) {
    hide_falling_piece(board);
    if (!pause_->banner.text.empty()) board.banner = pause_->banner;
    for (view::Tile& tile : board.tiles) {
      if (tile.role == view::Tile::Role::locked && std::ranges::count(pause_->wrong_cells, tile.at) > 0)
        tile.role = view::Tile::Role::stuck;
    }
  }
  Shortcuts free_keys = shortcuts();
  std::erase_if(free_keys,
                [this](const Shortcut& shortcut) { return !bindings_->is_free(shortcut.keys.front()); });
  study.guide = guide.legend(free_keys);
  study.guide.push_back(guide.leave(*bindings_, context_.tr("Menu")));
  view::View view{std::move(study)};
  dialogs_.show_over(view, guide);
  return view;
}

}  // namespace minowell
