#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "view/inside.hpp"
#include "view/match.hpp"
#include "view/page.hpp"
#include "view/stage.hpp"
#include "view/study.hpp"

// A view describes a whole screen as a plain value. It has a few regions, each holding a few blocks such as
// menus and tables, and no coordinates. Each front end knows how to lay out and draw every kind of block, so
// a new screen needs no front-end code.
namespace minowell::view {

struct KeyLight {
  std::string key;
  bool lit = false;

  bool operator==(const KeyLight&) const = default;
};

/// A timeline shows how far a replay has played, and which keys are down at that moment. A click on it is
/// reported as a percentage.
struct Timeline {
  /// A mark stands for something that happened, at that fraction of the replay.
  struct Mark {
    enum class Kind : std::uint8_t { clear, big_clear, fault, round };

    Kind kind = Kind::clear;
    double fraction = 0;

    Colour colour() const {
      return enum_table<Kind>(palette::quiet, palette::graph, palette::bad, palette::text)[kind];
    }
    bool operator==(const Mark&) const = default;
  };

  std::string title;
  std::string state;
  std::string clock;
  double fraction = 0;
  std::vector<KeyLight> key_lights{};
  std::vector<Mark> marks{};
  /// The legend names the kinds of mark that there are.
  std::vector<std::pair<Mark::Kind, std::string>> legend{};

  bool operator==(const Timeline&) const = default;
};

/// `Touch` is added to a view while the player uses a touch screen. Prompts are then drawn as buttons.
struct Touch {
  struct Button {
    Key key;
    std::string label;
    bool down = false;

    bool operator==(const Button&) const = default;
  };

  /// There are buttons whenever a piece can be moved.
  std::vector<Button> buttons{};
  /// The piece is moved by gestures, so there are buttons only for the rest.
  bool gestures = false;
  /// These prompts explain the gestures.
  std::vector<Prompt> help{};

  bool operator==(const Touch&) const = default;
};

using Body = std::variant<Page, Stage, Duel, Arena, Inside, Study>;

inline std::span<Stage> stages_of(Body& body) {
  if (auto* const duel = std::get_if<Duel>(&body)) return duel->sides;
  if (auto* const arena = std::get_if<Arena>(&body)) return {&arena->own, 1};
  if (auto* const study = std::get_if<Study>(&body)) return {&study->stage, 1};
  auto* const stage = std::get_if<Stage>(&body);
  return stage != nullptr ? std::span(stage, 1) : std::span<Stage>();
}

struct View {
  Body body;
  std::optional<Dialog> dialog{};
  std::vector<Prompt> prompts{};
  /// The notice is a warning that is drawn over everything else.
  std::string notice{};
  std::optional<Timeline> timeline{};
  /// The caption is a line of text under a stage.
  std::string caption{};
  /// The toast confirms what the player has just done, and goes away by itself.
  std::string toast{};
  /// If the game's key guide is one that fades away, this is its opacity.
  std::optional<double> guide_opacity{};
  std::optional<Touch> touch{};

  bool operator==(const View&) const = default;
};

inline const Menu* active_menu(const View& view) {
  if (view.dialog) return view.dialog->menu.items.empty() ? nullptr : &view.dialog->menu;
  const auto* const page = std::get_if<Page>(&view.body);
  return page != nullptr ? active_menu(*page) : nullptr;
}

inline bool has_active_side(const View& view) {
  const auto* const page = std::get_if<Page>(&view.body);
  return !view.dialog && page != nullptr && page->side && page->side->active;
}

/// Returns whether the view is the home screen with no dialog, from which there is no way back.
inline bool is_first_screen(const View& view) {
  const auto* const page = std::get_if<Page>(&view.body);
  return !view.dialog && page != nullptr && page->logo;
}

/// Returns the view's own prompts, or if it has none, those of the game that it shows.
inline const std::vector<Prompt>& prompts_of(const View& view) {
  if (!view.prompts.empty() || std::holds_alternative<Page>(view.body)) return view.prompts;
  if (const auto* const inside = std::get_if<Inside>(&view.body)) return inside->guide;
  if (const auto* const arena = std::get_if<Arena>(&view.body)) return arena->guide;
  if (const auto* const study = std::get_if<Study>(&view.body)) return study->guide;
  const auto* const duel = std::get_if<Duel>(&view.body);
  return duel != nullptr ? duel->guide : std::get<Stage>(view.body).guide;
}

}  // namespace minowell::view
