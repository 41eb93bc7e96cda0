#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "app/files_tab.hpp"
#include "app/home_section.hpp"
#include "present/glance.hpp"
#include "present/labels.hpp"

namespace minowell {
namespace {

/// The home screen is the first one that the player sees. Its left column is the main menu, and the rest
/// follows the entry that is chosen there: a section with cards and options, or a glance at another screen.
class HomeScreen : public Screen {
 public:
  explicit HomeScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool takes_text() const override { return dialogs_.takes_text(); }
  void on_text(const Text& text) override { dialogs_.on_text(text); }
  void on_interruption() override { preview_.sleep(); }
  void on_return() override;
  void on_files_added() override;
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override { return preview_.next_wake(); }
  view::View view() override;

 private:
  // The columns are numbered from left to right.
  static constexpr int side = 0;
  static constexpr int cards = 1;
  static constexpr int options = 2;

  /// The main menu has these entries, in this order. The first four have sections, and the last is shown
  /// only while there is a game to continue. A front end that cannot quit opens a file in that place.
  enum class MainEntry : std::uint8_t { play, versus, online, train, records, settings, quit, unfinished };

  struct Section {
    std::unique_ptr<HomeSection> content;
    int card = 0;
  };

  std::array<Section, 4> new_sections() {
    return {{{play_section(context_, dialogs_)},
             {versus_section(context_)},
             {online_section(context_, dialogs_)},
             {train_section(context_)}}};
  }
  MainEntry main_entry() const { return static_cast<MainEntry>(columns_.at(side)); }
  /// Returns the section of the entry under the cursor, or null if it has none.
  HomeSection* section() const {
    return shown_ < sections_.size() ? sections_.at(shown_).content.get() : nullptr;
  }
  int card() const { return columns_.at(cards); }
  /// Shows the section of the entry under the cursor, at the card where the player left it, and its preview.
  void follow_cursor();
  /// Takes in what has been read from the disk meanwhile.
  void catch_up();

  MenuEntries side_entries();
  Shortcuts shortcuts();
  std::vector<view::Block> glance() const;
  std::vector<view::Block> aside();
  std::vector<view::Prompt> prompts();

  Context& context_;
  DialogStack dialogs_;
  Pending<std::optional<UnfinishedGames>> pending_unfinished_;
  std::optional<UnfinishedGames> unfinished_;
  std::array<Section, 4> sections_;
  /// The cursor of the cards belongs to the main entry with this index.
  std::size_t shown_ = 0;
  Pending<Glance> glance_;
  /// After the first input, no cursor may move by itself.
  bool had_input_ = false;
  MenuColumns columns_{{{[this] { return side_entries(); }},
                        {[this] { return section() != nullptr ? section()->cards() : MenuEntries{}; }},
                        {[this] { return section() != nullptr ? section()->options(card()) : MenuEntries{}; },
                         MenuColumns::Rewind::when_entered}}};
  MenuPreview preview_{context_.services};
};

HomeScreen::HomeScreen(Context& context)
    : context_(context),
      pending_unfinished_(context.services.store.latest_unfinished()),
      sections_(new_sections()) {
  context.services.catalogue.refresh();
  if (const GameRequest* const last = context.remembered.last_request()) {
    columns_.move_to(side, ordinal(last->mode.versus() ? MainEntry::versus : MainEntry::play));
    columns_.activate(cards);
  }
  pending_unfinished_.wait_briefly();
  catch_up();
}

void HomeScreen::catch_up() {
  if (pending_unfinished_.ready()) {
    unfinished_ = std::exchange(pending_unfinished_, {}).wait();
    if (!unfinished_ && main_entry() == MainEntry::unfinished)
      columns_.move_to(side, ordinal(MainEntry::play));
  }
  for (std::size_t index = 0; Section & one : sections_) {
    if (const std::optional<int> last_played = one.content->catch_up(had_input_)) {
      one.card = *last_played;
      if (index == shown_) columns_.move_to(cards, one.card);
    }
    ++index;
  }
  follow_cursor();
}

void HomeScreen::follow_cursor() {
  if (section() != nullptr) sections_.at(shown_).card = card();
  shown_ = static_cast<std::size_t>(main_entry());
  if (main_entry() == MainEntry::records && !glance_.ready() && !glance_.outstanding())
    glance_ = context_.services.store.query(&Glance::of).wait_briefly();
  if (section() == nullptr) {
    preview_.show(std::nullopt);
    return;
  }
  // A card goes when its rule file is deleted.
  columns_.move_to(cards, std::min(sections_.at(shown_).card, section()->card_count() - 1));
  const std::optional<MenuPreview::Subject> subject = section()->subject(card());
  if (!subject && columns_.active() == options) columns_.activate(cards);
  preview_.show(subject);
}

void HomeScreen::advance(Millis time) {
  catch_up();
  preview_.advance(time);
}

void HomeScreen::on_return() {
  // An online match may have entered the records meanwhile.
  glance_ = {};
  for (const Section& one : sections_) one.content->reread_records();
  context_.services.catalogue.refresh();
  pending_unfinished_ = context_.services.store.latest_unfinished().wait_briefly();
  catch_up();
  preview_.apply_settings();
  preview_.wake();
}

void HomeScreen::on_files_added() {
  dialogs_.close_all();
  sections_ = new_sections();
  had_input_ = false;
  on_return();
}

Shortcuts HomeScreen::shortcuts() {
  if (section() == nullptr) return {};
  Shortcuts table = section()->shortcuts(card());
  if (columns_.active() == cards && section()->subject(card()))
    table.insert(table.begin(), {{"Tab", "Pad X"}, context_.tr("Options"), [this] { columns_.step_in(); }});
  return table;
}

void HomeScreen::on_key(const KeyInput& input) {
  if (dialogs_.open()) {
    dialogs_.on_key(input);
  } else if (!use_shortcut(shortcuts(), input) && !columns_.on_key(input) && input.is_new_press()) {
    // Esc only points at the way out, but a terminal's q takes it.
    if (input.goes_back() && context_.input.front_end.can_quit)
      columns_.move_to(side, ordinal(MainEntry::quit));
    if (input.goes_back() && input.text == "q") context_.navigator.quit();
    // The focus wraps around from the options to the cards.
    if (input.menu_key() == "Tab" && section() != nullptr) columns_.activate(cards);
  }
  had_input_ = true;
  follow_cursor();
  preview_.wake();
}

void HomeScreen::on_click(const Click& click) {
  if (dialogs_.open()) {
    dialogs_.on_click(click);
  } else {
    columns_.on_click(click);
  }
  had_input_ = true;
  follow_cursor();
  preview_.wake();
}

/// Builds the main menu. To add a menu entry, add it here and to `MainEntry`, at the same position in both.
MenuEntries HomeScreen::side_entries() {
  const Translator& tr = context_.tr;
  const auto enter = [this] { columns_.activate(cards); };
  MenuEntries entries{{{tr("Play")}, enter},
                      {{tr("Versus")}, enter},
                      {{tr("Online")}, enter},
                      {{tr("Train")}, enter},
                      {{tr("Records")}, [this] { context_.navigator.open(to::Records{}); }},
                      {{tr("Settings")}, [this] { context_.navigator.open(to::Settings{}); }},
                      {{tr("Quit")}, [this] { context_.navigator.quit(); }}};
  if (!context_.input.front_end.can_quit)
    entries.back() = {{tr("Open a file")}, [this] { context_.output.wants_file = true; }};
  if (!unfinished_) return entries;
  entries.push_back({{tr("Continue")}, [this] { context_.navigator.open(to::Continue{}); }});
  if (unfinished_->latest && context_.input.front_end.shows_cards) {
    const Replay& game = unfinished_->latest->summary;
    entries.back().item.detail = short_label(tr, Category::of(game));
    entries.back().item.value = progress_text(tr, game);
  }
  return entries;
}

std::vector<view::Block> HomeScreen::glance() const {
  const Translator& tr = context_.tr;
  switch (main_entry()) {
    case MainEntry::records: return glance_at_records(tr, glance_.get());
    case MainEntry::settings: return glance_at_settings(tr, context_.settings());
    case MainEntry::unfinished: return glance_at_unfinished(tr, unfinished_.value());
    default:
      return {view::Note{
          context_.input.front_end.can_quit ? tr("Games are saved as you play.") : about_opening_files(tr),
          view::Tone::plain}};
  }
}

std::vector<view::Block> HomeScreen::aside() {
  std::vector<view::Block> blocks = section()->summary(card());
  if (!section()->subject(card())) return blocks;
  blocks.insert(blocks.begin(), view::Preview{preview_.view()});
  blocks.insert(blocks.end(), {view::Gap{}, columns_.view(options)});
  return blocks;
}

std::vector<view::Prompt> HomeScreen::prompts() {
  const KeyGuide guide = context_.key_guide();
  const Translator& tr = context_.tr;
  if (columns_.active() == side) return {guide.choose(), guide.confirm()};
  std::vector<view::Prompt> prompts{guide.choose()};
  const view::Prompt start = guide.prompt({"Enter"}, tr("Start"));
  if (columns_.active() == cards) {
    if (context_.input.front_end.shows_cards)
      prompts = {guide.prompt({"Left", "Up", "Down", "Right"}, tr("Choose"))};
    if (section()->subject(card())) prompts.push_back(start);
    std::ranges::copy(guide.legend(shortcuts()), std::back_inserter(prompts));
  } else {
    // Enter on a setting starts the game. Any other entry says for itself what it does.
    const MenuEntries entries = section()->options(card());
    const MenuEntry& entry = at_or_last(entries, columns_.at(options));
    prompts.push_back(entry.adjust && !entry.opens_on_click ? start : guide.confirm());
    if (entry.adjust) prompts.push_back(guide.change());
  }
  prompts.push_back(guide.back());
  return prompts;
}

view::View HomeScreen::view() {
  view::Page page{.title = "minowell", .logo = true, .side = columns_.view(side), .slim_aside = true};
  if (section() != nullptr) {
    page.main = section()->notes(card());
    page.main.insert(page.main.begin(), columns_.view(cards));
    page.aside = aside();
  } else {
    page.main = glance();
  }
  view::View view{std::move(page), std::nullopt, prompts()};
  dialogs_.show_over(view, context_.key_guide());
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Home& /*home*/) {
  return std::make_unique<HomeScreen>(context);
}

}  // namespace minowell
