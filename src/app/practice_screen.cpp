#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "app/fumen_exchange.hpp"
#include "engine/practice.hpp"
#include "fumen/fumen.hpp"
#include "present/board_view.hpp"
#include "present/effects.hpp"
#include "present/labels.hpp"
#include "present/stage_view.hpp"
#include "session/bot_hint.hpp"
#include "session/controls.hpp"
#include "ui/bindings.hpp"
#include "ui/dialogs.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The practice screen runs a game with undo and redo, the bot's hint and optional gravity. Its games are
/// never saved or recorded.
class PracticeScreen : public Screen {
 public:
  PracticeScreen(Context& context, const PracticeRequest& request);
  /// Starts in the middle of another game, and goes on with that game's sequence of pieces.
  PracticeScreen(Context& context, std::shared_ptr<const RuleSet> set, const Game& game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool is_game_key(Key key) const override { return !dialogs_.open() && bindings_.action(key); }
  bool on_undo() override { return step_history_by_shortcut(&Practice::undo); }
  bool on_redo() override { return step_history_by_shortcut(&Practice::redo); }
  bool takes_text() const override { return true; }
  void on_text(const Text& text) override;
  void on_interruption() override;
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override;
  bool animating() const override { return !dialogs_.open() && effects_.animating(); }
  bool inhibits_screen_saver() const override {
    return !dialogs_.open() && context_.input.device == Device::controller;
  }
  view::View view() override;

 private:
  /// A tool is offered both as a shortcut and in the menu. If the game itself uses the same key, the game
  /// gets it.
  struct Tool {
    Shortcut shortcut;
    /// The state is "On" or "Off" for a toggle, and otherwise empty.
    std::string state{};
  };

  PracticeScreen(Context& context, PracticeRequest request, const Game& start);

  void show_page(std::size_t page);
  /// Moves through the game's history with `Practice::undo`, `redo` or `retry`.
  void step_history(void (Practice::*operation)());
  bool step_history_by_shortcut(void (Practice::*operation)());
  /// Ends every effect, and makes the game hold exactly the keys that are down now, or none if a dialog is
  /// open.
  void resync();
  void open_menu();
  void resume();
  /// Returns the comment on the current fumen page, tidied into one short paragraph.
  std::string comment() const;
  std::vector<Tool> tools();
  Shortcuts shortcuts();
  Question menu();
  std::vector<view::Prompt> guide();

  Context& context_;
  PracticeRequest request_;
  Practice practice_;
  Bindings bindings_;
  GameKeys keys_;
  MatchEffects effects_;
  std::optional<BotHint> bot_hint_;
  DialogStack dialogs_;
};

Game game_from(const Context& context, const PracticeRequest& request, const Setup& setup) {
  return setup.game({.rules = request.set->rules,
                     .level = request.level,
                     .seed = request.seed ? *request.seed : context.services.fresh_seed(),
                     .handling = context.settings().handling()});
}

/// Starts practice from `start` with this player's gravity and handling and with no key down, whoever played
/// the game before.
Practice practice_from(const Context& context, const Game& start) {
  Practice practice(start);
  practice.set_gravity(context.remembered.practice_gravity);
  for (const GameInput& input : inputs_for(context.settings().handling())) practice.apply(input);
  practice.retry();
  return practice;
}

PracticeScreen::PracticeScreen(Context& context, const PracticeRequest& request)
    : PracticeScreen(context, request, game_from(context, request, request.setup)) {}

PracticeScreen::PracticeScreen(Context& context, std::shared_ptr<const RuleSet> set, const Game& game)
    : PracticeScreen(context, PracticeRequest{std::move(set)}, game.without_goal()) {}

PracticeScreen::PracticeScreen(Context& context, PracticeRequest request, const Game& start)
    : context_(context),
      request_(std::move(request)),
      practice_(practice_from(context, start)),
      bindings_(*request_.set, context.settings()),
      effects_(request_.set->look, context.settings(), context.output.cues) {}

void PracticeScreen::show_page(std::size_t page) {
  const Setup setup = Setup::of_page(request_.pages, page);
  try {
    setup.check(*request_.set->rules);
  } catch (const InputError& error) {
    context_.output.warnings.show_now({Warning::Kind::setup_unusable, error.what()});
    return;
  }
  request_.page = page;
  practice_ = practice_from(context_, game_from(context_, request_, setup));
  resync();
}

void PracticeScreen::step_history(void (Practice::*operation)()) {
  (practice_.*operation)();
  resync();
}

bool PracticeScreen::step_history_by_shortcut(void (Practice::*operation)()) {
  if (!dialogs_.open()) step_history(operation);
  advance({});
  return true;
}

void PracticeScreen::resync() {
  practice_.release_all();
  keys_.clear();
  effects_.end_effects();
  if (dialogs_.open()) return;
  const auto meaning_of = [this](const KeyInput& input) {
    const std::optional<Action> action = bindings_.action(input.key);
    return action ? std::optional(PlayerAction{Seat::first, *action}) : std::nullopt;
  };
  for (const auto& [seat, input] : keys_.resume_keys(context_.input.keys_down, meaning_of))
    practice_.apply(input);
}

void PracticeScreen::open_menu() {
  dialogs_.ask([this] { return menu(); });
  resync();
}

void PracticeScreen::resume() {
  dialogs_.close_all();
  resync();
}

std::string PracticeScreen::comment() const {
  if (request_.pages.empty()) return "";
  const std::string words = fumen::words_in(request_.pages[request_.page].comment);
  std::string text;
  for (const std::string_view word : words_of(words)) text.append(text.empty() ? "" : " ").append(word);
  constexpr std::size_t longest = 240;
  return utf8_of(code_points(printable(text)).substr(0, longest));
}

std::vector<PracticeScreen::Tool> PracticeScreen::tools() {
  const Translator& tr = context_.tr;
  const auto toggle_hint = [this] {
    if (bot_hint_) {
      bot_hint_.reset();
    } else {
      bot_hint_.emplace(context_.services.bot_worker);
    }
  };
  const auto toggle_gravity = [this] {
    practice_.set_gravity(context_.remembered.practice_gravity = !context_.remembered.practice_gravity);
  };
  const auto repeating = [](std::vector<Key> keys, std::string label, std::function<void()> use) {
    return Tool{{.keys = std::move(keys), .label = std::move(label), .use = std::move(use), .repeats = true}};
  };
  std::vector<Tool> tools{
      repeating({"U", "Backspace"}, tr("Undo"), [this] { step_history(&Practice::undo); }),
      repeating({"Y"}, tr("Redo"), [this] { step_history(&Practice::redo); }),
      repeating({"R"}, tr("Retry"), [this] { step_history(&Practice::retry); }),
      {{{"H"}, tr("Hint"), toggle_hint}, on_or_off(tr, bot_hint_.has_value())},
      {{{"G"}, tr("Gravity"), toggle_gravity}, on_or_off(tr, context_.remembered.practice_gravity)}};
  if (const std::size_t pages = request_.pages.size(); pages > 1) {
    const auto forward_by = [this, pages](std::size_t step) {
      return [=, this] { show_page((request_.page + step) % pages); };
    };
    tools.push_back(repeating({"PageUp"}, tr("Previous page"), forward_by(pages - 1)));
    tools.push_back(repeating({"PageDown"}, tr("Next page"), forward_by(1)));
  }
  if (!comment().empty()) {
    const auto show_comment = [this] {
      dialogs_.tell(context_.tr("Comment"), comment());
      resync();
    };
    tools.push_back({{{"N"}, tr("Comment"), show_comment}});
  }
  return tools;
}

Shortcuts PracticeScreen::shortcuts() {
  Shortcuts table;
  for (Tool& tool : tools()) {
    const Key key = tool.shortcut.keys.front();
    const std::optional<Command> command = bindings_.command(key);
    // The legend leaves out a key that the game uses, and has room for only one of the two page keys.
    if ((command && command != Command::restart) || key == "PageUp") tool.shortcut.label.clear();
    table.push_back(std::move(tool.shortcut));
  }
  return table;
}

Question PracticeScreen::menu() {
  const Translator& tr = context_.tr;
  const Rules& rules = *request_.set->rules;
  MenuEntries entries{{{tr("Resume")}, [this] { resume(); }}};
  for (const Tool& tool : tools()) {
    const auto resume_and_use = [this, use = tool.shortcut.use] {
      resume();
      use();
    };
    entries.push_back({{.label = tool.shortcut.label, .value = tool.state}, resume_and_use});
  }
  const auto position = [this] { return Setup::of(practice_.game().field()); };
  entries.push_back({{tr("Edit this position")}, [=, this] {
                       context_.navigator.replace(to::Editor{request_.set, {"", "", position()}});
                     }});
  if (rules.board.width == fumen::width) {
    entries.push_back({{tr("Copy as fumen")},
                       [this, position, &rules] { copy_as_fumen(context_, dialogs_, position(), rules); }});
  }
  entries.push_back({{tr("Leave")}, [this] { context_.navigator.back(); }});
  return {.title = tr("Practice"),
          .text = invitation_to_paste(context_, rules),
          .answers = std::move(entries),
          .cancel = [this] { resume(); }};
}

void PracticeScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = bindings_.command(input.key);
  if (dialogs_.open()) {
    if (!dialogs_.on_key(input) && input.is_new_press() && command == Command::pause) resume();
  } else if (const std::optional<Action> action = bindings_.action(input.key)) {
    if (const std::optional<GameInput> made = keys_.on_key(input, {Seat::first, *action}))
      practice_.apply(*made, effects_.sinks()[Seat::first]);
  } else if (input.is_new_press() && command == Command::restart) {
    step_history(&Practice::retry);
  } else if (input.is_new_press() && command) {
    open_menu();
  } else {
    use_shortcut(shortcuts(), input);
  }
  advance({});
}

void PracticeScreen::on_click(const Click& click) {
  if (dialogs_.open()) dialogs_.on_click(click);
  advance({});
}

void PracticeScreen::on_text(const Text& text) {
  std::vector<fumen::Page> pages = pasted_fumen(context_, text, *request_.set->rules);
  if (pages.empty()) return;
  request_.pages = std::move(pages);
  resume();
  show_page(0);
  advance({});
}

void PracticeScreen::on_interruption() {
  // Without gravity there is nothing to pause, and a player who switches away to fetch a fumen code comes
  // back to the board and not to a menu.
  if (dialogs_.open()) return;
  if (context_.remembered.practice_gravity) {
    open_menu();
  } else {
    resync();
  }
}

void PracticeScreen::advance(Millis time) {
  if (dialogs_.open()) return;
  effects_.advance(time);
  practice_.advance(time, effects_.sinks()[Seat::first]);
  effects_.handle_events();
  if (bot_hint_) bot_hint_->update(practice_.game().field());
}

std::optional<Millis> PracticeScreen::next_wake() const {
  if (dialogs_.open()) return std::nullopt;
  const Game& game = practice_.game();
  const Millis tick{bot_hint_ && bot_hint_->thinking() ? 15 : 250};
  if (game.deadline() != never)
    return std::min(tick, std::chrono::ceil<Millis>(game.deadline() - game.now()));
  return effects_.running() || (bot_hint_ && bot_hint_->thinking()) ? std::optional(tick) : std::nullopt;
}

std::vector<view::Prompt> PracticeScreen::guide() {
  std::vector<view::Prompt> prompts =
      context_.key_guide().game(bindings_, {Command::move_left, Command::move_right, Command::rotate_cw,
                                            Command::rotate_ccw, Command::rotate_180, Command::soft_drop,
                                            Command::hard_drop, Command::hold, Command::morph});
  std::ranges::move(context_.key_guide().legend(shortcuts()), std::back_inserter(prompts));
  prompts.push_back(context_.key_guide().leave(bindings_, context_.tr("Menu")));
  return prompts;
}

view::View PracticeScreen::view() {
  const Translator& tr = context_.tr;
  const Game& game = practice_.game();
  view::Stage stage = stage_view(game, effects_, tr, guide(), {PanelName::time, PanelName::pps});
  if (const std::optional<Piece> piece = bot_hint_ ? bot_hint_->piece() : std::nullopt)
    outline(stage.board, game.rules(), *piece);
  if (game.over()) stage.board.banner = tr("Undo?");
  stage.left.emplace_back(view::Figure{tr("Gravity"), on_or_off(tr, context_.remembered.practice_gravity)});
  if (request_.pages.size() > 1)
    stage.left.emplace_back(
        view::Figure{tr("Page"), fmt::format("{} / {}", request_.page + 1, request_.pages.size())});
  view::View view{std::move(stage)};
  view.caption = game.over() ? tr("The game is over. Undo a piece, or retry.") : comment();
  dialogs_.show_over(view, context_.key_guide());
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const PracticeRequest& request) {
  return std::make_unique<PracticeScreen>(context, request);
}

std::unique_ptr<Screen> make_screen(Context& context, const to::PracticeFrom& from) {
  return std::make_unique<PracticeScreen>(context, from.set, from.game);
}

}  // namespace minowell
