#include "app/practice_screen.hpp"

#include <algorithm>

#include "app/editor_screen.hpp"
#include "app/fumen_exchange.hpp"
#include "formats/fumen_quiz.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"
#include "play/stage_view.hpp"
#include "view/well_view.hpp"

namespace minowell {
namespace {

Game game_from(const Context& context, const PracticeOrder& order, const Diagram& diagram) {
  return diagram.game({.rules = order.set->rules,
                       .level = order.level,
                       .seed = order.seed ? *order.seed : context.fresh_seed(),
                       .handling = context.settings().handling()});
}

/// With this player's gravity and handling and no key down, whoever played it before.
Practice practice_from(const Context& context, const Game& start) {
  Practice practice(start);
  practice.set_gravity(context.practice_gravity);
  for (const GameInput& input : inputs_for(context.settings().handling())) practice.apply(input);
  practice.retry();
  return practice;
}

}  // namespace

PracticeScreen::PracticeScreen(Context& context, const PracticeOrder& order)
    : PracticeScreen(context, order, game_from(context, order, order.diagram)) {}

PracticeScreen::PracticeScreen(Context& context, std::shared_ptr<const RuleSet> set, const Game& game)
    : PracticeScreen(context, PracticeOrder{std::move(set)}, game.without_goal()) {}

PracticeScreen::PracticeScreen(Context& context, PracticeOrder order, const Game& start)
    : context_(context),
      order_(std::move(order)),
      practice_(practice_from(context, start)),
      bindings_(*order_.set, context.settings()),
      spectacle_(context, order_.set->look) {}

void PracticeScreen::turn_to(std::size_t page) {
  const Diagram diagram = Diagram::of_page(order_.pages, page);
  try {
    diagram.check(*order_.set->rules);
  } catch (const Fault& fault) {
    context_.warn({Trouble::Kind::diagram_unusable, fault.what()});
    return;
  }
  order_.page = page;
  practice_ = practice_from(context_, game_from(context_, order_, diagram));
  start_afresh();
}

void PracticeScreen::wind(void (Practice::*move)()) {
  (practice_.*move)();
  start_afresh();
}

bool PracticeScreen::wind_by_shortcut(void (Practice::*move)()) {
  if (!in_menu_ && !message_) wind(move);
  pass({});
  return true;
}

void PracticeScreen::start_afresh() {
  practice_.let_go();
  held_.clear();
  spectacle_.end_effects();
  if (in_menu_ || message_) return;
  const auto meaning_of = [this](const KeyInput& input) {
    const std::optional<Action> action = bindings_.action(input.key);
    return action ? std::optional(PlayerAction{0, *action}) : std::nullopt;
  };
  for (const auto& [player, input] : held_.take_up(context_.keys_down, meaning_of)) practice_.apply(input);
}

void PracticeScreen::set_menu(bool open) {
  in_menu_ = open;
  start_afresh();
  cursor_.move_to(0);
}

std::string PracticeScreen::comment() const {
  if (order_.pages.empty()) return "";
  const std::string words = fumen::words_in(order_.pages[order_.page].comment);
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
      bot_hint_.emplace(context_.thinker);
    }
  };
  const auto toggle_gravity = [this] {
    practice_.set_gravity(context_.practice_gravity = !context_.practice_gravity);
  };
  std::vector<Tool> tools{{"U", tr("Undo"), [this] { wind(&Practice::undo); }},
                          {"Y", tr("Redo"), [this] { wind(&Practice::redo); }},
                          {"R", tr("Retry"), [this] { wind(&Practice::retry); }},
                          {"H", tr("Hint"), toggle_hint, on_or_off(tr, bot_hint_.has_value())},
                          {"G", tr("Gravity"), toggle_gravity, on_or_off(tr, context_.practice_gravity)}};
  if (const std::size_t pages = order_.pages.size(); pages > 1) {
    tools.push_back(
        {"PageUp", tr("Page before"), [this, pages] { turn_to((order_.page + pages - 1) % pages); }});
    tools.push_back({"PageDown", tr("Next page"), [this, pages] { turn_to((order_.page + 1) % pages); }});
  }
  if (!comment().empty())
    tools.push_back({"N", tr("Comment"), [this] {
                       message_ = {context_.tr("Comment"), comment(), {}};
                       start_afresh();
                     }});
  return tools;
}

Choices PracticeScreen::choices() {
  const Translator& tr = context_.tr;
  Choices choices{{{tr("Resume")}, [this] { set_menu(false); }}};
  for (const Tool& tool : tools()) {
    choices.push_back({{.label = tool.label, .value = tool.state}, [this, use = tool.use] {
                         set_menu(false);
                         use();
                       }});
  }
  const auto position = [this] { return Diagram::of(practice_.game().field()); };
  choices.push_back({{tr("Edit this position")}, [=, this] {
                       context_.replace<EditorScreen>(SavedDiagram{"", "", position()}, order_.set);
                     }});
  if (order_.set->rules->well.width == fumen::width) {
    choices.push_back({{tr("Copy as fumen")},
                       [=, this] { message_ = copy_as_fumen(context_, position(), *order_.set->rules); }});
  }
  choices.push_back({{tr("Leave")}, [this] { context_.back(); }});
  return choices;
}

void PracticeScreen::on_key(const KeyInput& input) {
  const std::optional<Command> command = bindings_.command(input.key);
  if (message_) {
    if (input.fresh()) message_.reset();
  } else if (in_menu_) {
    if (!cursor_.on_key(input, choices()) &&
        (input.goes_back() || (input.fresh() && command == Command::pause)))
      set_menu(false);
  } else if (const std::optional<Action> action = bindings_.action(input.key)) {
    if (const std::optional<GameInput> made = held_.on_key(input, {0, *action}))
      practice_.apply(*made, spectacle_.reporters()[0]);
  } else if (input.fresh() && command == Command::restart) {
    wind(&Practice::retry);
  } else if (input.fresh() && command) {
    set_menu(true);
  } else if (input.fresh() || (input.stroke == Stroke::repeat && input.key != "H" && input.key != "G")) {
    const std::vector<Tool> all = tools();
    const auto tool =
        std::ranges::find(all, input.key == "Backspace" ? Key{"U"} : twin_of(input.key), &Tool::key);
    if (tool != all.end()) tool->use();
  }
  pass({});
}

void PracticeScreen::on_click(const Click& click) {
  if (!std::exchange(message_, std::nullopt) && in_menu_) cursor_.on_click(click, choices());
  pass({});
}

void PracticeScreen::on_text(const Text& text) {
  std::vector<fumen::Page> pages = pasted_fumen(context_, text, *order_.set->rules);
  if (pages.empty()) return;
  order_.pages = std::move(pages);
  set_menu(false);
  turn_to(0);
  pass({});
}

void PracticeScreen::on_interruption() {
  // With no gravity there is nothing to stop, and a player who fetches a code finds the well as it was.
  if (!in_menu_) set_menu(context_.practice_gravity);
}

void PracticeScreen::pass(Millis time) {
  if (in_menu_) return;
  spectacle_.pass(time);
  practice_.pass(time, spectacle_.reporters()[0]);
  spectacle_.digest();
  if (bot_hint_) bot_hint_->follow(practice_.game().field());
}

std::optional<Millis> PracticeScreen::patience() const {
  if (in_menu_) return std::nullopt;
  const Game& game = practice_.game();
  const Millis tick{bot_hint_ && bot_hint_->thinking() ? 15 : 250};
  if (game.deadline() != never)
    return std::min(tick, std::chrono::ceil<Millis>(game.deadline() - game.now()));
  return spectacle_.lingering() || (bot_hint_ && bot_hint_->thinking()) ? std::optional(tick) : std::nullopt;
}

std::vector<view::Hint> PracticeScreen::guide() {
  std::vector<view::Hint> hints =
      game_guide(context_, bindings_,
                 {Command::left, Command::right, Command::cw, Command::ccw, Command::flip, Command::down,
                  Command::drop, Command::hold, Command::morph});
  for (const Tool& tool : tools()) {
    const bool free = !bindings_.command(tool.key) || bindings_.command(tool.key) == Command::restart;
    if (free && context_.device == Device::keyboard && tool.key != "PageUp")
      hints.push_back(hint(context_, {tool.key}, tool.label));
  }
  hints.push_back(leave_hint(context_, bindings_, context_.tr("Menu")));
  return hints;
}

view::View PracticeScreen::view() {
  const Translator& tr = context_.tr;
  const Game& game = practice_.game();
  view::Stage stage = stage_view(game, spectacle_, tr, guide(), {PanelName::time, PanelName::pace});
  if (const std::optional<Piece> piece = bot_hint_ ? bot_hint_->piece() : std::nullopt)
    outline(stage.well, game.rules(), *piece);
  if (game.over()) stage.well.banner = tr("Undo?");
  stage.left.emplace_back(view::Figure{tr("Gravity"), on_or_off(tr, context_.practice_gravity)});
  if (order_.pages.size() > 1)
    stage.left.emplace_back(
        view::Figure{tr("Page"), fmt::format("{} / {}", order_.page + 1, order_.pages.size())});
  view::View view{std::move(stage)};
  view.caption = game.over() ? tr("The game is over. Undo a piece, or retry.") : comment();
  view.dialog = message_;
  if (message_) view.hints = {back_hint(context_)};
  if (message_ || !in_menu_) return view;
  view.dialog = {tr("Practice"), invitation_to_paste(context_, game.rules()), cursor_.view(choices())};
  view.hints = menu_hints(context_);
  return view;
}

}  // namespace minowell
