#include <optional>
#include <vector>

#include "app/confirm_discard.hpp"
#include "app/context.hpp"
#include "present/board_view.hpp"
#include "present/fading_stack.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "replay/playback.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The Continue screen lists the saved games that are unfinished, the latest first, and lets the player
/// resume or discard one.
class ContinueScreen final : public Screen {
 public:
  explicit ContinueScreen(Context& context) : context_(context) { reload(); }

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void advance(Millis time) override;
  view::View view() override;

 private:
  /// A `Position` holds the point at which a saved game was left, or the reason why it cannot be shown.
  /// Finding it means replaying the whole journal, so that is done on a worker thread, and only for the game
  /// under the cursor.
  struct Position {
    SavedGame game;
    std::optional<Match> match{};
    std::string error{};
  };

  bool busy() const { return pending_games_.outstanding() || pending_claim_.outstanding(); }
  void reload();
  /// Asks for the position of the game under the cursor, unless it is already shown.
  void follow_cursor();
  MenuEntries entries();
  std::optional<ConfirmDiscard::Item> focused();
  /// Claims the game's journal, so that no other copy of the program can continue it. `advance` then opens
  /// the game.
  void claim(const SavedGame& game);
  void discard(const SavedGame& game);
  std::vector<view::Block> aside() const;

  Context& context_;
  Pending<std::vector<SavedGame>> pending_games_;
  std::vector<SavedGame> games_;
  /// Each game has one menu item. The items are made only once, since there may be very many.
  std::vector<view::Item> items_;
  Pending<std::optional<OpenGame>> pending_claim_;
  Pending<Position> pending_position_;
  std::optional<Position> position_;
  MenuCursor cursor_{0};
  ConfirmDiscard confirm_discard_{context_, [this] { return focused(); }};
};

std::string label_of(const Translator& tr, const Replay& replay) {
  return game_label(tr, Category::of(replay));
}

view::Figures figures_at(const Translator& tr, const Replay& replay, const Match& match) {
  const view::Figure so_far = replay.mode().timed() ? view::Figure{tr("Time"), clock_text(replay.length, 1)}
                                                    : result_of(tr, Record::of(replay, match));
  return {{so_far, {tr("Lines"), number_text(replay.outcome().lines)}}};
}

view::Item item_for(const Translator& tr, const Replay& replay) {
  std::string detail =
      tr("{}, {}", date_text(replay.date), tr("pieces: {}", number_text(replay.outcome().pieces)));
  if (replay.mode().versus())
    detail = tr("{}, {}", date_text(replay.date),
                opponent_label(tr, replay.opponent(), static_cast<int>(replay.seats.size())));
  return {label_of(tr, replay), detail};
}

void ContinueScreen::reload() {
  pending_games_ = context_.services.store.unfinished().wait_briefly();
  position_.reset();
  advance({});
}

void ContinueScreen::advance(Millis /*time*/) {
  if (pending_games_.ready()) {
    games_ = std::exchange(pending_games_, {}).wait();
    items_.clear();
    for (const SavedGame& game : games_) items_.push_back(item_for(context_.tr, game.summary));
    cursor_.move_to(std::min(cursor_.at(), static_cast<int>(games_.size())));
  }
  if (!pending_claim_.ready()) {
    follow_cursor();
  } else if (std::optional<OpenGame> claimed = std::exchange(pending_claim_, {}).wait()) {
    context_.navigator.go(std::move(*claimed));
  } else {
    cursor_.move_to(0);
    reload();
  }
}

void ContinueScreen::follow_cursor() {
  if (games_.empty() || busy() || pending_position_.outstanding()) return;
  if (pending_position_.ready()) position_ = std::exchange(pending_position_, {}).wait();
  // While the cursor is on "Back", the last game's board stays, so that the list keeps its width.
  const SavedGame& game = at_or_last(games_, cursor_.at());
  if (position_ && position_->game.journal == game.journal) return;
  pending_position_ = context_.services.store.query_journals(
      [game](const JournalFolder& /*journals*/, Warnings& /*warnings*/) -> Position {
        try {
          return {game, play_to_end(JournalFolder::read(game.journal))};
        } catch (const InputError& error) {
          return {game, {}, error.what()};
        }
      });
  if (pending_position_.wait_briefly().ready()) follow_cursor();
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

void ContinueScreen::claim(const SavedGame& game) {
  pending_claim_ = context_.services.store.claim(game).wait_briefly();
}

void ContinueScreen::discard(const SavedGame& game) {
  context_.services.store.discard(game);
  reload();
}

std::optional<ConfirmDiscard::Item> ContinueScreen::focused() {
  if (cursor_.at() >= std::ssize(games_)) return std::nullopt;
  const view::Item& item = items_[cursor_.at()];
  return {{context_.tr("Discard this game?"), context_.tr("{} ({})", item.label, item.detail),
           [this, game = games_[cursor_.at()]] { discard(game); }}};
}

MenuEntries ContinueScreen::entries() {
  MenuEntries entries;
  for (const view::Item& item : items_)
    entries.push_back(confirm_discard_.entry(item, [this, index = entries.size()] { claim(games_[index]); }));
  entries.push_back({{context_.tr("Back")}, [this] { context_.navigator.back(); }});
  return entries;
}

std::vector<view::Block> ContinueScreen::aside() const {
  if (games_.empty()) return {};
  if (!position_) return {view::Note{" "}};  // The column keeps its room until the answer comes.
  if (!position_->match) return {view::Note{position_->error, view::Tone::bad}};
  const Replay& replay = position_->game.summary;
  const Playfield& field = position_->match->game().field();
  view::Board board = board_view(field, Style(replay.set->look, context_.settings()));
  FadingStack(*replay.set).hide(board, field);
  // A timed game hides its stack, as it does in a pause, so that the player cannot plan while the clock is
  // stopped.
  if (replay.mode().timed()) board.tiles.clear();
  return {board, figures_at(context_.tr, replay, *position_->match)};
}

view::View ContinueScreen::view() {
  const Translator& tr = context_.tr;
  if (pending_games_.outstanding() && games_.empty())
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
