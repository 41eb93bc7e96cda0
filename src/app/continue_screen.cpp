#include <optional>
#include <vector>

#include "app/confirm_discard.hpp"
#include "app/context.hpp"
#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "replay/playback.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The games that were left unfinished, the latest first.
class ContinueScreen : public Screen {
 public:
  explicit ContinueScreen(Context& context) : context_(context) { read(); }

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void advance(Millis time) override;
  view::View view() override;

 private:
  /// Where a game stands, or why that cannot be shown. It takes playing the whole journal.
  struct Position {
    SavedGame game;
    std::optional<Match> match{};
    std::string error{};
  };

  bool busy() const { return coming_.outstanding() || taking_.outstanding(); }
  void read();
  void follow_cursor();
  MenuEntries entries();
  std::optional<ConfirmDiscard::Item> focused();
  void take(const SavedGame& game);
  void discard(const SavedGame& game);
  std::vector<view::Block> aside() const;

  Context& context_;
  Pending<std::vector<SavedGame>> coming_;
  std::vector<SavedGame> games_;
  /// There is one for each game. They are made once, as there may be very many.
  std::vector<view::Item> lines_;
  Pending<std::optional<OpenGame>> taking_;
  Pending<Position> coming_position_;
  std::optional<Position> position_;
  MenuCursor cursor_{0};
  ConfirmDiscard confirm_discard_{context_, [this] { return focused(); }};
};

std::string label_of(const Translator& tr, const Replay& replay) {
  return game_label(tr, Category::of(*replay.set, replay.mode()));
}

view::Figures figures_at(const Translator& tr, const Replay& replay, const Match& match) {
  const view::Figure so_far = replay.mode().timed() ? view::Figure{tr("Time"), clock_text(replay.length, 1)}
                                                    : result_of(tr, Record::of(replay, match));
  return {{so_far, {tr("Lines"), number_text(replay.outcome.lines)}}};
}

view::Item line_for(const Translator& tr, const Replay& replay) {
  std::string detail =
      tr("{}, {}", date_text(replay.date), tr("pieces: {}", number_text(replay.outcome.pieces)));
  if (replay.mode().versus())
    detail = tr("{}, {}", date_text(replay.date), opponent_label(tr, replay.opponent));
  return {label_of(tr, replay), detail};
}

void ContinueScreen::read() {
  coming_ = context_.services.store.unfinished().awaited_briefly();
  position_.reset();
  advance({});
}

void ContinueScreen::advance(Millis /*time*/) {
  if (coming_.ready()) {
    games_ = std::exchange(coming_, {}).wait();
    lines_.clear();
    for (const SavedGame& game : games_) lines_.push_back(line_for(context_.tr, game.summary));
    cursor_.move_to(std::min(cursor_.at(), static_cast<int>(games_.size())));
  }
  if (!taking_.ready()) {
    follow_cursor();
  } else if (std::optional<OpenGame> taken = std::exchange(taking_, {}).wait()) {
    context_.navigator.go(std::move(*taken));
  } else {
    cursor_.move_to(0);
    read();
  }
}

void ContinueScreen::follow_cursor() {
  if (games_.empty() || busy() || coming_position_.outstanding()) return;
  if (coming_position_.ready()) position_ = std::exchange(coming_position_, {}).wait();
  // The last board stays beside the line that goes back, so that the list keeps its width.
  const SavedGame& game = at_or_last(games_, cursor_.at());
  if (position_ && position_->game.journal == game.journal) return;
  coming_position_ = context_.services.store.ask_journals(
      [game](const JournalFolder& /*journals*/, Warnings& /*warnings*/) -> Position {
        try {
          return {game, play_to_end(JournalFolder::read(game.journal))};
        } catch (const InputError& error) {
          return {game, {}, error.what()};
        }
      });
  if (coming_position_.awaited_briefly().ready()) follow_cursor();
}

void ContinueScreen::on_key(const KeyInput& input) {
  const bool used = !busy() && (confirm_discard_.on_key(input) || cursor_.on_key(input, entries()));
  if (!used && input.goes_back()) {
    context_.navigator.back();
  } else {
    advance({});
  }
}

void ContinueScreen::on_click(const Click& click) {
  if (!busy() && !confirm_discard_.on_click(click)) cursor_.on_click(click, entries());
  advance({});
}

void ContinueScreen::take(const SavedGame& game) {
  taking_ = context_.services.store.claim(game).awaited_briefly();
}

void ContinueScreen::discard(const SavedGame& game) {
  context_.services.store.discard(game);
  read();
}

std::optional<ConfirmDiscard::Item> ContinueScreen::focused() {
  if (cursor_.at() >= std::ssize(games_)) return std::nullopt;
  const view::Item& line = lines_[cursor_.at()];
  return {{context_.tr("Discard this game?"), context_.tr("{} ({})", line.label, line.detail),
           [this, game = games_[cursor_.at()]] { discard(game); }}};
}

MenuEntries ContinueScreen::entries() {
  MenuEntries entries;
  for (const view::Item& line : lines_)
    entries.push_back({line, [this, index = entries.size()] { take(games_[index]); }});
  entries.push_back({{context_.tr("Back")}, [this] { context_.navigator.back(); }});
  return entries;
}

std::vector<view::Block> ContinueScreen::aside() const {
  if (games_.empty()) return {};
  if (!position_) return {view::Note{" "}};  // The column keeps its room until the answer comes.
  if (!position_->match) return {view::Note{position_->error, view::Tone::bad}};
  const Replay& replay = position_->game.summary;
  view::Board board =
      board_view(position_->match->game().field(), Style(replay.set->look, context_.settings()));
  if (replay.mode().timed()) board.tiles.clear();  // As in a pause: no planning while the clock stands.
  return {board, figures_at(context_.tr, replay, *position_->match)};
}

view::View ContinueScreen::view() {
  const Translator& tr = context_.tr;
  if (coming_.outstanding() && games_.empty())
    return {view::Page{.title = tr("Continue"), .main = {view::Note{tr("Reading your games…")}}},
            std::nullopt,
            {context_.key_guide().back()}};
  return confirm_discard_.around(
      {.title = tr("Continue"),
       .subtitle = games_.empty() ? tr("There is no unfinished game.")
                                  : tr("A game is kept until you finish, restart or discard it."),
       .main = {cursor_.view(entries())},
       .aside = aside()});
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Continue& /*list*/) {
  return std::make_unique<ContinueScreen>(context);
}

}  // namespace minowell
