#include <algorithm>

#include "app/exercise_screen.hpp"
#include "app/fumen_exchange.hpp"
#include "movegen/conversion.hpp"
#include "present/board_view.hpp"
#include "training/opener_attempt.hpp"

namespace minowell {
namespace {

/// The opener trainer shows a shape as a faint target, deals bags with which it can be built, and starts
/// again as soon as it is built or spoiled.
class OpenerScreen final : public ExerciseScreen {
 public:
  OpenerScreen(Context& context, const to::Openers& request);

  bool takes_text() const override { return true; }
  void on_text(const Text& text) override;
  bool on_undo() override;

 protected:
  void on_lock(const event::Locked& lock) override;
  void on_new_piece() override;
  void catch_up() override;
  void retry() override;
  Shortcuts shortcuts() override;
  MenuEntries choices() override;
  int chosen() const override { return chosen_; }
  void describe(view::Study& study) override;

 private:
  using Entry = TrainingFolder::OpenerEntry;
  using Verdict = OpenerAttempt::Verdict;

  const Entry& entry() const { return entries_.at(chosen_); }
  std::string name_of(const Entry& one) const { return one.file.empty() ? context().tr(one.name) : one.name; }
  /// Runs `change` on the worker, reads the player's openers again, and goes to the one whose key it returns.
  void reload_after(std::function<std::string(const TrainingFolder&)> change);
  void choose(int index);
  void begin(std::optional<OpenerQueue> dealt);
  void new_bag();
  void mirror();
  /// Undoes a piece, even the one that has just ended a try.
  void take_back();
  void add(const std::string& code);
  void ask_to_discard();
  view::Remark remark() const;

  Shared<Rules> rules_;
  Random random_;
  std::vector<Entry> entries_ = TrainingFolder::built_in_openers();
  std::size_t built_in_ = entries_.size();
  Pending<std::optional<std::pair<std::string, std::vector<Entry>>>> pending_;
  int chosen_ = 0;
  std::optional<OpenerRandomizer> randomizer_;
  std::optional<OpenerAttempt> attempt_;
  OpenerAttempt::Target target_;
  /// The last try ended like this. It is shown until the next one has placed a piece.
  Verdict last_try_ = Verdict::going_on;
  /// This is the game as the latest piece spawned or, after a failure, as the piece that failed did.
  std::optional<Game> before_piece_;
  bool counts_ = true;
  bool prefers_mirror_ = false;
  bool hidden_ = false;
};

OpenerScreen::OpenerScreen(Context& context, const to::Openers& request)
    : ExerciseScreen(context, request.set),
      rules_(request.set->rules),
      random_(context.services.fresh_seed(), Random::Stream::pieces) {
  const std::string last = context.remembered.opener;
  choose(0);
  reload_after([last](const TrainingFolder& /*folder*/) { return std::string(last); });
  if (!request.fumen_code.empty()) add(request.fumen_code);
  advance({});
}

void OpenerScreen::reload_after(std::function<std::string(const TrainingFolder&)> change) {
  const auto work = [folder = context().services.training, change = std::move(change)] {
    std::string key = change(folder);
    return std::pair(std::move(key), folder.own_openers());
  };
  pending_ = context().services.files.attempt(Warning::Kind::training_not_saved, work).wait_briefly();
}

void OpenerScreen::catch_up() {
  if (!pending_.ready()) return;
  const auto loaded = std::exchange(pending_, {}).wait();
  if (!loaded) return;
  const auto& [wanted, own] = *loaded;
  const std::string present = entry().key;
  entries_.resize(built_in_);
  entries_.insert(entries_.end(), own.begin(), own.end());
  const auto found = std::ranges::find(entries_, wanted.empty() ? present : wanted, &Entry::key);
  chosen_ = found != entries_.end() ? static_cast<int>(found - entries_.begin()) : 0;
  if (entry().key != present) choose(chosen_);
}

void OpenerScreen::choose(int index) {
  chosen_ = index;
  context().remembered.opener = entry().key;
  randomizer_.reset();
  attempt_.reset();
  // Orders in which a piece has to be stopped in mid-air are dealt only if there are no others.
  for (const Descent descent : {Descent::to_floor, Descent::by_row}) {
    if (attempt_) break;
    if (entry().opener) randomizer_.emplace(*entry().opener, Reach(rules_, descent));
    new_bag();
  }
  // The first sight of an opener is the picture that the player knows.
  if (attempt_ && attempt_->dealt().mirrored != prefers_mirror_) mirror();
}

void OpenerScreen::begin(std::optional<OpenerQueue> dealt) {
  last_try_ = Verdict::going_on;
  attempt_.reset();
  if (dealt) attempt_.emplace(std::move(*dealt), rules_);
  if (attempt_ && problem_with_stack(rules(), attempt_->setup().stack)) attempt_.reset();
  retry();
}

void OpenerScreen::new_bag() {
  begin(randomizer_ ? randomizer_->deal(random_, prefers_mirror_) : std::nullopt);
}

void OpenerScreen::mirror() {
  if (!attempt_) return;
  if (std::optional<OpenerQueue> other = randomizer_->flipped(attempt_->dealt(), random_)) {
    prefers_mirror_ = other->mirrored;
    begin(std::move(other));
  }
}

void OpenerScreen::retry() {
  target_ = {};
  counts_ = true;
  start(attempt_ ? attempt_->setup() : Setup{});
  if (!attempt_) pause();
}

void OpenerScreen::on_new_piece() {
  if (last_try_ <= Verdict::built && !game().field().hold_used()) before_piece_ = game();
  target_ = attempt_->target(game().field());
}

void OpenerScreen::on_lock(const event::Locked& lock) {
  if (last_try_ > Verdict::built) before_piece_ = attempt_->setup().game({.rules = rules_});
  last_try_ = game().over() ? Verdict::misplaced : attempt_->judge(game().field(), lock);
  if (last_try_ == Verdict::going_on || last_try_ == Verdict::built || lock.rows.any()) target_.parts.clear();
  target_.next.reset();
  if (last_try_ == Verdict::going_on) return;
  const bool built = last_try_ == Verdict::built;
  if (counts_) count(entry().key, built ? std::optional(elapsed()) : std::nullopt);
  if (built) {
    succeed([this] { new_bag(); });
  } else {
    fail(lock, [this] { retry(); });
  }
}

void OpenerScreen::take_back() {
  if (last_try_ > Verdict::built) {
    // The failure has been counted, so what follows is only for learning.
    last_try_ = Verdict::going_on;
    counts_ = false;
    start(Game(before_piece_.value()));
  } else {
    undo();
  }
}

bool OpenerScreen::on_undo() {
  if (!dialogs().open()) take_back();
  advance({});
  return true;
}

void OpenerScreen::add(const std::string& code) {
  context().output.warnings.drop(Warning::Kind::opener_unusable);
  try {
    blueprint_of_fumen(code);
  } catch (const InputError& error) {
    context().output.warnings.show_now({Warning::Kind::opener_unusable, error.what()});
    return;
  }
  const Translator& tr = context().tr;
  const std::string plain_name = tr("Opener {}", entries_.size() - built_in_ + 1);
  const auto save = [this, code, plain_name](const std::string& typed) {
    const std::string name = trimmed(typed).empty() ? plain_name : std::string(trimmed(typed));
    reload_after([=](const TrainingFolder& folder) { return folder.add_opener(name, code); });
  };
  dialogs().close_all();
  dialogs().ask({tr("New opener"), tr("Give it a name."), "", tidy_name, save});
}

void OpenerScreen::on_text(const Text& text) {
  if (!dialogs().on_text(text) && !text.typed) add(text.utf8);
}

void OpenerScreen::ask_to_discard() {
  const auto discard = [this, file = entry().file] {
    reload_after([file](const TrainingFolder& /*folder*/) {
      remove_file(file);
      return std::string();
    });
  };
  dialogs().ask([this, discard] {
    return discard_question(context().tr, dialogs(), context().tr("Discard this opener?"), entry().name,
                            discard);
  });
}

Shortcuts OpenerScreen::shortcuts() {
  const Translator& tr = context().tr;
  const int count = static_cast<int>(entries_.size());
  const auto step = [this, count](int by) { return [=, this] { choose((chosen_ + by) % count); }; };
  Shortcuts table{
      {{"Tab", "PageDown"}, tr("Next opener"), step(1)},
      {{"PageUp"}, "", step(count - 1)},
      {{"U", "Backspace"}, tr("Undo"), [this] { take_back(); }},
      {{"R"}, tr("Same bag"), [this] { retry(); }},
      {{"N"}, tr("New bag"), [this] { new_bag(); }},
      {{"M"}, tr("Mirror"), [this] { mirror(); }},
      {{"H"}, hidden_ ? tr("Show the target") : tr("Hide the target"), [this] { hidden_ = !hidden_; }}};
  if (!entry().file.empty()) table.push_back({{"Delete"}, tr("Discard"), [this] { ask_to_discard(); }});
  return table;
}

MenuEntries OpenerScreen::choices() {
  const Translator& tr = context().tr;
  MenuEntries entries;
  for (int index = 0; const Entry& one : entries_) {
    entries.push_back({{.label = name_of(one),
                        .value = one.opener ? rate_of(one.key) : "",
                        .tone = one.opener ? view::Tone::plain : view::Tone::bad},
                       [this, at = index++] { choose(at); }});
  }
  const auto ask_for_code = [this, &tr] {
    dialogs().ask(
        {tr("Paste a fumen"),
         tr("Paste a code or a link. Grey cells are the given stack, and coloured ones are the shape."), "",
         tidy_code, [this](const std::string& code) { add(code); }});
  };
  entries.push_back({{.label = tr("Paste a fumen"), .tone = view::Tone::quiet}, ask_for_code});
  return entries;
}

view::Remark OpenerScreen::remark() const {
  const Translator& tr = context().tr;
  if (!entry().opener)
    return {.label = entry().name, .title = tr("This file has a mistake"), .text = entry().error};
  if (!attempt_) return {.label = name_of(entry()), .title = tr("It cannot be built under these rules.")};

  constexpr auto faults = names<Verdict>("", "", translatable("That piece was not in its place."),
                                         translatable("The T has to be spun in, once the rest is ready."),
                                         translatable("The rest cannot be built in that order. Use hold."),
                                         translatable("That left no perfect clear."));
  const std::string& about = entry().opener->about;
  view::Remark remark{.label = tr("Step {} of {}", target_.step + 1, attempt_->steps()),
                      .title = target_.is_clear ? tr("Make a perfect clear") : tr("Build the shape"),
                      .text = entry().file.empty() ? tr(about) : about,
                      .badge = attempt_->dealt().mirrored ? tr("Mirrored") : "",
                      .tone = view::Tone::accent};
  if (last_try_ > Verdict::built) {
    remark.title = tr("Try again");
    remark.text = tr(faults[last_try_]) + ' ' + tr("Undo goes back to that piece.");
  } else if (running() && !target_.next) {
    remark.text = tr("This piece has no place now. Undo, or start again.");
  } else if (!hidden_ && target_.parts.size() == 1 && target_.parts.front().spin_lines > 0) {
    remark.title = tr("Spin the T in");
  }
  if (!hidden_ && target_.next) {
    remark.keys_label = tr("Fewest keys");
    remark.keys = keycaps_to(movegen::piece_of(rules(), *target_.next).value());
  }
  return remark;
}

void OpenerScreen::describe(view::Study& study) {
  study.title = context().tr("Openers");
  study.subtitle = name_of(entry());
  study.remark = remark();
  add_stats(study, entry().key);
  if (hidden_) return;
  // A ghost in its own colour would be taken for a part of the target.
  for (view::Tile& tile : study.stage.board.tiles) {
    if (tile.role == view::Tile::Role::ghost) tile.colour = palette::quiet;
  }
  for (const Blueprint::Part& part : target_.parts)
    show_target(study.stage.board, style(), letter_of(part.piece), part.cells);
  if (target_.next)
    outline(study.stage.board, rules(), style(), movegen::piece_of(rules(), *target_.next).value());
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Openers& openers) {
  return std::make_unique<OpenerScreen>(context, openers);
}

}  // namespace minowell
