#include "app/touch_view.hpp"

#include <algorithm>

#include "present/labels.hpp"

namespace minowell {
namespace {

std::vector<view::Prompt> gesture_help(const Screen& screen, const Translator& tr) {
  std::vector<view::Prompt> help{{{tr("Drag")}, tr("Move")}, {{tr("Tap")}, tr("Rotate")}};
  if (screen.is_game_key("Touch Drop"))
    help.push_back({{tr("Flick down")}, command_label(tr, Command::hard_drop)});
  return help;
}

view::Touch touch_controls_for(const Screen& screen, const Context& context) {
  view::Touch touch;
  if (!screen.is_game_key("Touch Left")) return touch;
  touch.gestures = context.settings()[Setting::touch_controls] == ordinal(TouchControls::gestures);
  if (touch.gestures) touch.help = gesture_help(screen, context.tr);
  for (const Command command : std::span(all_commands).first(ordinal(Command::pause) + 1)) {
    const Key key = touch_keys.at(ordinal(command));
    if ((command != Command::pause && !screen.is_game_key(key)) ||
        (touch.gestures && command < Command::rotate_180))
      continue;
    const bool down =
        std::ranges::any_of(context.input.keys_down.entries(),
                            [key](const KeysDown::Entry& entry) { return entry.press.key == key; });
    touch.buttons.push_back({key, command_label(context.tr, command), down});
  }
  return touch;
}

/// Removes the prompts that cannot be touched, and the keycaps of the rest. An arrow stays, as it tells two
/// apart.
void keep_for_touch(std::vector<view::Prompt>& prompts, bool playing) {
  std::erase_if(prompts, [playing](const view::Prompt& prompt) {
    // The pause has a button of its own, and its menu offers a restart and the way out.
    return !prompt.on_click || (playing && prompt.on_click->is_touch());
  });
  for (view::Prompt& prompt : prompts) {
    if (!is_arrow(*prompt.on_click)) prompt.keys.clear();
  }
}

void adapt_stage(view::Stage& stage, bool playing) {
  std::ranges::copy(guide_panel_of(stage), std::back_inserter(stage.guide));
  for (std::vector<view::Panel>* const column : {&stage.left, &stage.right}) {
    std::erase_if(*column,
                  [](const view::Panel& panel) { return std::holds_alternative<view::Guide>(panel); });
  }
  keep_for_touch(stage.guide, playing);
  stage.board.keys.clear();
  std::erase_if(stage.tools, [](const view::Tool& tool) {
    const std::optional<Key>& key = tool.prompt.on_click;
    return !key || key->is_touch() || is_arrow(*key) || key == Key{"Space"};
  });
  for (view::Tool& tool : stage.tools) tool.prompt.keys.clear();
}

}  // namespace

void adapt_to_touch(view::View& view, const Screen& screen, const Context& context) {
  view.touch = touch_controls_for(screen, context);
  const bool playing = !view.touch->buttons.empty();
  for (view::Stage& stage : stages_of(view.body)) adapt_stage(stage, playing);
  std::visit(
      [playing](auto& body) {
        if constexpr (requires { body.guide; }) keep_for_touch(body.guide, playing);
      },
      view.body);
  keep_for_touch(view.prompts, playing);
  // The entries of a menu are touched themselves, so a button is needed only for what they do not say.
  if (const view::Menu* const menu = active_menu(view)) {
    std::erase_if(view.prompts, [&](const view::Prompt& prompt) {
      return prompt.label == context.key_guide().confirm().label ||
             std::ranges::count(menu->items, prompt.label, &view::Item::label) > 0;
    });
  }
  // A side menu has its own way back, and the home screen has its own way to start.
  if (const auto* const page = std::get_if<view::Page>(&view.body);
      page != nullptr && page->side && !view.dialog) {
    std::erase_if(view.prompts, [page](const view::Prompt& prompt) {
      return page->logo || prompt.on_click != Key{"Enter"};
    });
  }
  if (view.dialog) view.dialog->keys.clear();
  if (view.timeline) view.timeline->key_lights.clear();
}

}  // namespace minowell
