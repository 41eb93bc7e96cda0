#include "app/fumen_exchange.hpp"
#include "app/practice_extras.hpp"
#include "app/practice_screen.hpp"
#include "fumen/fumen.hpp"
#include "present/labels.hpp"

namespace minowell {

void PracticeScreen::new_bag() {
  request_.seed.reset();
  request_.setup.queue.clear();
  start_from_request();
}

void PracticeScreen::ask_for_pattern(const std::string& typed, const std::string& error) {
  const Translator& tr = context_.tr;
  const auto use = [this](const std::string& text) {
    try {
      if (!trimmed(text).empty()) check_pattern(text, *request_.set->rules);
      request_.pattern = trimmed(text);
      new_bag();
    } catch (const InputError& wrong) {
      ask_for_pattern(text, wrong.what());
    }
  };
  dialogs_.ask(
      {tr("Queue"),
       error.empty() ? tr("Type pieces, or a pattern such as T,[SZ],*p7. The game starts again with them.")
                     : tr("That queue cannot be used: {}", error),
       typed, [](const std::string& text) { return printable_prefix(text, longest_typed_queue); }, use});
  resync();
}

void PracticeScreen::toggle_hint(PlacementHint::Kind kind) {
  if (hint_ && hint_->kind() == kind) {
    hint_.reset();
  } else {
    hint_.emplace(context_.services.bot_worker, kind);
  }
}

void PracticeScreen::change_garbage() {
  PracticeGame::Options options = practice().options();
  options.garbage = cycled(garbage_choices, options.garbage, 1);
  practice().set_options(options);
}

void PracticeScreen::toggle(bool PracticeGame::Options::* option) {
  PracticeGame::Options options = practice().options();
  options.*option = !(options.*option);
  practice().set_options(options);
  if (practice().clock_stopped()) resync();
  if (!options.inside) context_.remembered.practice_gravity = options.gravity;
}

void PracticeScreen::train_as_opener() try {
  const std::string code = fumen::write(std::span(request_.pages).subspan(request_.page));
  // If it is refused, the player keeps this screen and its history.
  blueprint_of_fumen(code);
  context_.navigator.replace(to::Openers{request_.set, code});
} catch (const InputError& error) {
  dialogs_.tell(context_.tr("Train as an opener"),
                warning_text(context_.tr, {Warning::Kind::opener_unusable, error.what()}));
}

std::string PracticeScreen::comment() const {
  if (request_.pages.empty()) return "";
  const std::string words = fumen::words_in(request_.pages[request_.page].comment);
  std::string text;
  for (const std::string_view word : words_of(words)) text.append(text.empty() ? "" : " ").append(word);
  constexpr std::size_t longest = 240;
  return printable_prefix(text, longest);
}

std::vector<PracticeScreen::Tool> PracticeScreen::tools() {
  const Translator& tr = context_.tr;
  const auto toggle_gravity = [this] { toggle(&PracticeGame::Options::gravity); };
  const auto toggle_inside = [this] { toggle(&PracticeGame::Options::inside); };
  const auto repeating = [](std::vector<Key> keys, std::string label, std::function<void()> use) {
    return Tool{{.keys = std::move(keys), .label = std::move(label), .use = std::move(use), .repeats = true}};
  };
  const auto minor = [](Tool tool) {
    tool.listed_inside = false;
    return tool;
  };
  const auto hint_tool = [&](Key key, std::string label, PlacementHint::Kind kind) {
    return Tool{{{key}, std::move(label), [this, kind] { toggle_hint(kind); }},
                on_or_off(tr, hint_ && hint_->kind() == kind),
                false};
  };
  const auto [gravity, inside, garbage] = practice().options();
  std::vector<Tool> tools{
      repeating({"U", "Backspace"}, tr("Undo"), [this] { step_history(&PracticeGame::undo); }),
      minor(repeating({"Y"}, tr("Redo"), [this] { step_history(&PracticeGame::redo); })),
      minor(repeating({"R"}, tr("Retry"), [this] { step_history(&PracticeGame::retry); })),
      minor({{{"N"}, tr("New bag"), [this] { new_bag(); }}}),
      minor({{{"Q"}, tr("Queue"), [this] { ask_for_pattern(request_.pattern); }}}),
      hint_tool("H", tr("Hint"), PlacementHint::Kind::bot)};
  if (Reach::serves(*request_.set->rules))
    tools.push_back(hint_tool("F", tr("Perfect clear"), PlacementHint::Kind::perfect_clear));
  if (inside) {
    tools.insert(tools.begin(), repeating({".", "Pad RS"}, tr("One step"), [this] {
                   session_.play([](PracticeGame& game, const EventSinks& reports) { game.step(reports); });
                 }));
    tools.push_back({{{"Tab"}, tr("Close Inside"), toggle_inside}});
    tools.push_back({{{"G"}, gravity ? tr("Stop the clock") : tr("Run the clock"), toggle_gravity}});
  } else {
    tools.push_back({{{"Tab"}, tr("Inside"), toggle_inside}});
    tools.push_back({{{"G"}, tr("Gravity"), toggle_gravity}, on_or_off(tr, gravity)});
    tools.push_back({{{"B"}, tr("Garbage"), [this] { change_garbage(); }}, garbage_label(tr, garbage)});
  }
  if (const std::size_t pages = request_.pages.size(); pages > 1) {
    const auto forward_by = [this, pages](std::size_t step) {
      return [=, this] { show_page((request_.page + step) % pages); };
    };
    tools.push_back(minor(repeating({"PageUp"}, tr("Previous page"), forward_by(pages - 1))));
    tools.push_back(repeating({"PageDown"}, tr("Next page"), forward_by(1)));
  }
  if (!comment().empty()) {
    const auto show_comment = [this] {
      dialogs_.tell(context_.tr("Comment"), comment());
      resync();
    };
    tools.push_back({{{"I"}, tr("Comment"), show_comment}});
  }
  return tools;
}

Shortcuts PracticeScreen::shortcuts() {
  Shortcuts table;
  for (Tool& tool : tools()) {
    if (!tool.listed_inside || !bindings_.is_free(tool.shortcut.keys.front())) tool.shortcut.label.clear();
    table.push_back(std::move(tool.shortcut));
  }
  return table;
}

Question PracticeScreen::menu() {
  const Translator& tr = context_.tr;
  const Rules& rules = *request_.set->rules;
  MenuEntries entries{{{tr("Resume")}, [this] { resume(); }}};
  const auto position = [this] { return Setup::of(session_.game().field()); };
  entries.push_back({{tr("Edit this position")}, [=, this] {
                       context_.navigator.replace(to::Editor{request_.set, {"", "", position()}});
                     }});
  std::ranges::copy(exchange_entries(context_, dialogs_, *this, *request_.set, position),
                    std::back_inserter(entries));
  if (!request_.pages.empty() && trains_from_bags(rules)) {
    entries.push_back({{tr("Train as an opener")}, [this] { train_as_opener(); }});
  }
  entries.push_back({{tr("Leave")}, [this] { context_.navigator.back(); }});
  // The tools are on the screen too, so they come after what only this menu has.
  for (const Tool& tool : tools()) {
    const auto resume_and_use = [this, use = tool.shortcut.use] {
      resume();
      use();
    };
    entries.push_back({{.label = tool.shortcut.label, .value = tool.state}, resume_and_use});
  }
  return {.title = tr("Practice"),
          .text = invitation_to_paste(context_, rules),
          .answers = std::move(entries),
          .cancel = [this] { resume(); }};
}

std::vector<view::Tool> PracticeScreen::tool_panel() {
  const KeyGuide keys = context_.key_guide();
  std::vector<view::Tool> panel;
  for (const Tool& tool : tools()) {
    if (!bindings_.is_free(tool.shortcut.keys.front())) continue;
    for (view::Prompt& prompt : keys.legend({tool.shortcut}))
      panel.push_back({std::move(prompt), tool.state});
  }
  panel.push_back({keys.leave(bindings_, context_.tr("Menu"))});
  return panel;
}

}  // namespace minowell
