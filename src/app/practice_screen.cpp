#include "app/practice_screen.hpp"

#include <algorithm>

#include "app/fumen_exchange.hpp"
#include "app/practice_extras.hpp"
#include "present/board_view.hpp"
#include "present/inside_view.hpp"
#include "present/labels.hpp"
#include "present/stage_view.hpp"

namespace minowell {

PracticeScreen::PracticeScreen(Context& context, const PracticeRequest& request)
    : PracticeScreen(context, request, practice_game(context, request)) {}

PracticeScreen::PracticeScreen(Context& context, std::shared_ptr<const RuleSet> set, const Game& game)
    : PracticeScreen(context,
                     PracticeRequest{.set = std::move(set), .setup = {game.field().board().picture()}},
                     game.without_goal()) {}

PracticeScreen::PracticeScreen(Context& context, PracticeRequest request, const Game& start)
    : context_(context),
      request_(std::move(request)),
      session_(MatchEffects(*request_.set, context.settings(), context.output.cues), start,
               PracticeGame::Options{.gravity = context.remembered.practice_gravity && !request_.inside,
                                     .inside = request_.inside},
               context.settings().handling()),
      bindings_(*request_.set, context.settings()) {}

void PracticeScreen::show_page(std::size_t page) {
  const Setup setup = Setup::of_page(request_.pages, page);
  try {
    setup.check(*request_.set->rules);
  } catch (const InputError& error) {
    context_.output.warnings.show_now({Warning::Kind::setup_unusable, error.what()});
    return;
  }
  request_.page = page;
  request_.setup = setup;
  start_from_request();
}

void PracticeScreen::start_from_request() {
  practice().start_again_from(practice_game(context_, request_));
  session_.effects().jump();
  resync();
}

void PracticeScreen::step_history(void (PracticeGame::*operation)()) {
  (practice().*operation)();
  session_.effects().jump();
  resync();
}

bool PracticeScreen::step_history_by_shortcut(void (PracticeGame::*operation)()) {
  if (!dialogs_.open()) step_history(operation);
  advance({});
  return true;
}

void PracticeScreen::resync() {
  session_.halt();
  if (!dialogs_.open()) session_.resume_keys(context_.input.keys_down, meaning_under(bindings_));
}

void PracticeScreen::open_menu() {
  dialogs_.ask([this] { return menu(); });
  resync();
}

void PracticeScreen::resume() {
  dialogs_.close_all();
  resync();
}

void PracticeScreen::on_game_key(KeyInput input, Action action) {
  // On a stopped clock, the keyboard's own repeat stands in for DAS and ARR, which need time to pass.
  const bool repeats =
      input.stroke == Stroke::repeat && (direction_of(action) != 0 || action == Action::soft_drop);
  if (practice().clock_stopped() && (input.is_new_press() || repeats)) input.stroke = Stroke::tap;
  session_.on_key(input, {Seat::first, action});
}

void PracticeScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = bindings_.command(input.key);
  if (dialogs_.open()) {
    if (!dialogs_.on_key(input) && input.is_new_press() && command == Command::pause) resume();
  } else if (const std::optional<Action> action = bindings_.action(input.key)) {
    on_game_key(input, *action);
  } else if (input.is_new_press() && command == Command::restart) {
    step_history(&PracticeGame::retry);
  } else if (input.is_new_press() && command) {
    open_menu();
  } else {
    use_shortcut(shortcuts(), input);
  }
  advance({});
}

void PracticeScreen::on_back() {
  if (dialogs_.only_asks()) {
    context_.navigator.back();
  } else {
    on_key({"Esc", Stroke::tap});
  }
}

void PracticeScreen::on_click(const Click& click) {
  if (dialogs_.open()) dialogs_.on_click(click);
  advance({});
}

void PracticeScreen::on_text(const Text& text) {
  if (dialogs_.on_text(text)) return;
  std::vector<fumen::Page> pages = pasted_fumen(context_, text, *request_.set->rules);
  if (pages.empty()) return;
  request_.pages = std::move(pages);
  request_.pattern.clear();
  resume();
  show_page(0);
  advance({});
}

void PracticeScreen::on_interruption() {
  // Without gravity there is nothing to pause, and a player who switches away to fetch a fumen code comes
  // back to the board and not to a menu.
  if (dialogs_.open()) return;
  if (practice().options().gravity || practice().options().garbage.lines_a_minute > 0) {
    open_menu();
  } else {
    resync();
  }
}

void PracticeScreen::advance(Millis time) {
  if (dialogs_.open()) return;
  session_.advance(time);
  if (hint_) hint_->update(session_.game().field());
}

std::optional<Millis> PracticeScreen::next_wake() const {
  if (dialogs_.open()) return std::nullopt;
  if (!hint_ || !hint_->thinking()) return session_.next_wake();
  constexpr Millis hint_poll{15};
  return std::min(hint_poll, session_.next_wake().value_or(hint_poll));
}

std::vector<view::Prompt> PracticeScreen::guide() {
  const KeyGuide keys = context_.key_guide();
  // Where not all prompts fit, the later ones are left out, so Inside's keys come first.
  std::vector<view::Prompt> prompts = keys.moves(bindings_);
  if (practice().options().inside) {
    const std::vector<view::Prompt> legend = keys.legend(shortcuts());
    prompts.insert(prompts.begin(), legend.begin(), legend.end());
    prompts.push_back(keys.leave(bindings_, context_.tr("Menu")));
  }
  return prompts;
}

view::Stage PracticeScreen::stage() {
  const Translator& tr = context_.tr;
  const Game& game = session_.game();
  StageExtras extras{.without = {PanelName::time, PanelName::pps},
                     .left = attack_figures(tr, game.field(), practice().last_lock())};
  if (request_.pages.size() > 1)
    extras.left.push_back({tr("Page"), fmt::format("{} / {}", request_.page + 1, request_.pages.size())});
  view::Stage stage = stage_view(game, session_.effects(), tr, guide(), extras);
  stage.tools = tool_panel();
  if (practice().options().garbage != PracticeGarbage{} && !stage.board.garbage) stage.board.garbage = 0;
  if (const std::optional<Piece> piece = hint_ ? hint_->piece() : piece_on_page(request_, game.field()))
    outline(stage.board, game.rules(), session_.effects().style(), *piece);
  if (game.over()) stage.board.banner = {tr("Undo?")};
  return stage;
}

std::string PracticeScreen::caption() const {
  const Translator& tr = context_.tr;
  const Game& game = session_.game();
  if (game.over()) return tr("The game is over. Undo a piece, or retry.");
  const std::string hint = hint_ ? hint_->caption(tr, game.field()) : "";
  return hint.empty() ? comment() : hint;
}

view::Inside PracticeScreen::inside() {
  const Translator& tr = context_.tr;
  const RuleSet& set = *request_.set;
  const InsideScene scene{session_.game(), practice().inspection(), practice().options().gravity};
  view::Board board = stage().board;
  board.banner = {};
  board.particles.clear();
  board.push = {};
  return {.title = tr("Inside {}", title_of(tr, set)),
          .subtitle = summary_of(tr, set),
          .board_label = tr("On screen"),
          .board = std::move(board),
          .array = cell_array(scene, session_.effects().style(), tr),
          .cards = inside_cards(scene, set.look, tr),
          .guide = guide()};
}

view::View PracticeScreen::view() {
  view::View view{practice().options().inside ? view::Body(inside()) : stage()};
  if (!practice().options().inside) view.caption = caption();
  dialogs_.show_over(view, context_.key_guide());
  return view;
}

std::unique_ptr<Screen> make_screen(Context& context, const PracticeRequest& request) {
  return std::make_unique<PracticeScreen>(context, request);
}

std::unique_ptr<Screen> make_screen(Context& context, const to::PracticeFrom& from) {
  return std::make_unique<PracticeScreen>(context, from.set, from.game);
}

}  // namespace minowell
