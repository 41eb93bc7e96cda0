#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/context.hpp"
#include "session/menu_preview.hpp"
#include "ui/dialogs.hpp"
#include "ui/menu.hpp"

// Play, Versus, Online and Train each fill the middle and the right of the home screen with a section of
// their own.
namespace minowell {

/// A `HomeSection` is a grid of cards. The card under the cursor has a preview, a summary and options, the
/// last of which starts it. Functions that take a `card` are given its index.
class HomeSection {
 public:
  virtual ~HomeSection() = default;

  virtual int card_count() const = 0;
  virtual MenuEntries cards() = 0;
  virtual MenuEntries options(int card) = 0;
  /// Returns what the preview should play, if anything.
  virtual std::optional<MenuPreview::Subject> subject(int card) const = 0;
  virtual std::vector<view::Block> summary(int card) const = 0;
  /// Returns the blocks to show under the cards.
  virtual std::vector<view::Block> notes(int card) const = 0;
  virtual Shortcuts shortcuts(int /*card*/) { return {}; }

  virtual void reread_records() {}
  /// Takes in what has been read from the disk meanwhile. Returns the card of the player's last game, once,
  /// when that becomes known. If the player has touched the menu, it changes none of their choices.
  virtual std::optional<int> catch_up(bool touched) = 0;
};

std::unique_ptr<HomeSection> play_section(Context& context, DialogStack& dialogs);
std::unique_ptr<HomeSection> versus_section(Context& context);
std::unique_ptr<HomeSection> online_section(Context& context, DialogStack& dialogs);
std::unique_ptr<HomeSection> train_section(Context& context);

/// Makes the entry for a card, which the first click selects and the second starts. Where the front end shows
/// no cards, it becomes one line of a list, with only its label and its value.
inline MenuEntry card_entry(const Context& context, view::Item item, std::function<void()> start) {
  if (!context.input.front_end.shows_cards)
    item = {.label = item.label, .heading = item.heading, .value = item.value, .tone = item.tone};
  return {.item = std::move(item), .choose = std::move(start), .has_preview = true};
}

inline MenuEntry start_entry(std::string label, std::function<void()> start) {
  return {{.label = std::move(label), .primary = true}, std::move(start)};
}

}  // namespace minowell
