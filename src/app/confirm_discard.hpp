#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/context.hpp"
#include "ui/dialogs.hpp"

namespace minowell {

/// `ConfirmDiscard` lets the player discard an entry of a list with Delete, after asking whether they mean
/// it.
class ConfirmDiscard {
 public:
  struct Item {
    std::string question;
    std::string name;
    std::function<void()> discard;
  };

  /// `focused` returns the entry under the list's cursor, if that can be discarded.
  ConfirmDiscard(const Context& context, std::function<std::optional<Item>()> focused)
      : context_(context), focused_(std::move(focused)) {}

  // These handlers return false if the input is meant for the list.
  bool on_key(const KeyInput& input) {
    if (!dialogs_.open()) return use_shortcut(shortcuts(), input);
    dialogs_.on_key(input);
    return true;
  }

  bool on_click(const Click& click) {
    if (!dialogs_.open()) return false;
    dialogs_.on_click(click);
    return true;
  }

  /// Returns an entry that can be discarded. A finger has no other way to select one than to tap it, so its
  /// first tap does not open it.
  MenuEntry entry(view::Item item, std::function<void()> open) const {
    return {.item = std::move(item),
            .choose = std::move(open),
            .has_preview = context_.input.device == Device::touch};
  }

  /// Returns the list's page with its prompts, and with the question over it if one is open.
  view::View around(view::Page page) {
    const KeyGuide guide = context_.key_guide();
    view::View view{std::move(page), std::nullopt, guide.menu()};
    if (focused_()) view.prompts[1].label = context_.tr("Open");
    for (const view::Prompt& prompt : guide.legend(shortcuts()))
      view.prompts.insert(view.prompts.end() - 1, prompt);
    dialogs_.show_over(view, guide);
    return view;
  }

 private:
  Shortcuts shortcuts() {
    const std::optional<Item> item = focused_();
    if (!item) return {};
    const auto ask = [this, item] { dialogs_.ask([this, item] { return question(*item); }); };
    return {{{"Delete", "Pad X"}, context_.tr("Discard"), ask}};
  }

  Question question(const Item& item) {
    return discard_question(context_.tr, dialogs_, item.question, item.name, item.discard);
  }

  const Context& context_;
  std::function<std::optional<Item>()> focused_;
  DialogStack dialogs_;
};

}  // namespace minowell
