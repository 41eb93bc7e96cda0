#include <memory>
#include <optional>
#include <vector>

#include "app/confirm_discard.hpp"
#include "app/context.hpp"
#include "present/labels.hpp"
#include "present/thumbnail.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The setups screen lists the saved setups of one rule set, and opens one of them, or a new one, in the
/// editor.
class SetupsScreen final : public Screen {
 public:
  SetupsScreen(Context& context, std::shared_ptr<const RuleSet> set)
      : context_(context), set_(std::move(set)) {
    reload();
  }

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_return() override { reload(); }
  void advance(Millis time) override;
  view::View view() override;

 private:
  void reload();
  void discard(const SetupFolder::Entry& entry);
  MenuEntries entries();
  std::optional<ConfirmDiscard::Item> focused();

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
  /// The first element is an empty setup, which stands for "New setup".
  std::vector<SetupFolder::Entry> setups_ = std::vector<SetupFolder::Entry>(1);
  Pending<std::vector<SetupFolder::Entry>> pending_setups_;
  MenuCursor cursor_{0};
  ConfirmDiscard confirm_discard_{context_, [this] { return focused(); }};
};

void SetupsScreen::reload() {
  const auto list = [folder = context_.services.setups, set = set_,
                     library = context_.services.catalogue.library()] {
    return folder.list(*set, library.names());
  };
  pending_setups_ = context_.services.files.post(list).wait_briefly();
  advance({});
}

void SetupsScreen::advance(Millis /*time*/) {
  if (!pending_setups_.ready()) return;
  setups_ = std::exchange(pending_setups_, {}).wait();
  setups_.emplace(setups_.begin());
}

void SetupsScreen::on_key(const KeyInput& input) {
  if (!confirm_discard_.on_key(input) && !cursor_.on_key(input, entries()) && input.goes_back())
    context_.navigator.back();
}

void SetupsScreen::on_click(const Click& click) {
  if (!confirm_discard_.on_click(click)) cursor_.on_click(click, entries());
}

void SetupsScreen::discard(const SetupFolder::Entry& entry) {
  context_.services.files.attempt(Warning::Kind::setup_not_removed,
                                  [entry] { return remove_file(entry.file); });
  reload();
}

std::optional<ConfirmDiscard::Item> SetupsScreen::focused() {
  if (cursor_.at() == 0 || cursor_.at() >= std::ssize(setups_)) return std::nullopt;
  const SetupFolder::Entry& entry = setups_[cursor_.at()];
  return {{context_.tr("Discard this setup?"), entry.saved.name, [this, entry] { discard(entry); }}};
}

MenuEntries SetupsScreen::entries() {
  MenuEntries entries;
  for (const SetupFolder::Entry& entry : setups_) {
    const auto open = [this, &entry] { context_.navigator.open(to::Editor{set_, entry.saved}); };
    if (entries.empty()) {
      entries.push_back({{context_.tr("New setup")}, open});
    } else if (entry.error.empty()) {
      entries.push_back(confirm_discard_.entry({entry.saved.name}, open));
    } else {
      entries.push_back({{.label = entry.saved.name,
                          .detail = context_.tr("This file has a mistake"),
                          .tone = view::Tone::bad}});
    }
  }
  entries.push_back({{context_.tr("Back")}, [this] { context_.navigator.back(); }});
  return entries;
}

view::View SetupsScreen::view() {
  const Translator& tr = context_.tr;
  view::Page page{.title = tr("Setups"), .subtitle = title_of(tr, *set_), .main = {cursor_.view(entries())}};
  if (const SetupFolder::Entry& entry = at_or_last(setups_, cursor_.at()); entry.error.empty()) {
    const GameConfig config{.rules = set_->rules, .stack = entry.saved.setup.stack};
    page.aside = {thumbnail(Playfield(config), Style(set_->look, context_.settings()))};
  } else {
    page.aside = {view::Note{entry.error, view::Tone::bad}};
  }
  return confirm_discard_.around(std::move(page));
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Setups& setups) {
  return std::make_unique<SetupsScreen>(context, setups.set);
}

}  // namespace minowell
