#include <algorithm>
#include <utility>
#include <vector>

#include "app/room_screen.hpp"
#include "online/terms.hpp"
#include "present/labels.hpp"
#include "present/room_view.hpp"

namespace minowell {
namespace {

/// The lobby shows who is in a room and what they will play, and lets the owner change both. It also says why
/// the player cannot get in, or is out.
class LobbyScreen : public RoomScreen {
 public:
  LobbyScreen(Context& its_context, std::shared_ptr<RoomVisit> its_visit);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool takes_text() const override { return dialogs.takes_text(); }
  void on_text(const Text& text) override { dialogs.on_text(text); }
  void advance(Millis time) override;
  view::View view() override;

 private:
  using Wish = online::Wish;
  // The columns are numbered from left to right.
  static constexpr int people = 0;
  static constexpr int options = 1;

  bool inside() const { return client().self() != nullptr && !client().end(); }
  /// Returns the room's rule set. A server that names one which this program lacks is shown with the first.
  std::shared_ptr<const RuleSet> rule_set() const;
  /// Keeps the cursor on the last of the options, if it is there, as their number changes.
  void follow_options();
  void ask_to_remove(const online::Roster::Member& member);
  void add_bot();
  /// Enters the room on a new connection. With `new_room`, it first makes it.
  void enter_again(bool watching, std::optional<online::Terms> new_room = {});

  MenuEntries people_entries();
  MenuEntries terms_entries();
  MenuEntries option_entries();
  MenuEntries ways_out();
  std::vector<view::Prompt> prompts();

  std::vector<std::shared_ptr<const RuleSet>> sets_;
  MenuColumns columns_{{{[this] { return inside() ? people_entries() : ways_out(); }},
                        {[this] { return inside() ? option_entries() : MenuEntries{}; }}}};
  int option_count_ = 0;
  int bot_level_ = 2;
};

LobbyScreen::LobbyScreen(Context& its_context, std::shared_ptr<RoomVisit> its_visit)
    : RoomScreen(its_context, std::move(its_visit)), sets_(context.services.catalogue.latest()->sets) {
  std::erase_if(sets_, [](const auto& set) { return set->group == RuleSet::Group::own; });
  follow_options();
}

std::shared_ptr<const RuleSet> LobbyScreen::rule_set() const {
  const auto found = std::ranges::find(sets_, visit->terms().rules, &RuleSet::name);
  return found != sets_.end() ? *found : sets_.front();
}

void LobbyScreen::follow_options() {
  const int count = inside() ? static_cast<int>(option_entries().size()) : 0;
  const int before = std::exchange(option_count_, count);
  if (count != before && columns_.at(options) >= before - 1)
    columns_.move_to(options, std::max(0, count - 1));
  if ((count == 0) == (before == 0)) return;
  dialogs.close_all();
  columns_.activate(count > 0 ? options : people);
  columns_.move_to(people, 0);
}

void LobbyScreen::advance(Millis time) {
  RoomScreen::advance(time);
  follow_options();
}

void LobbyScreen::on_key(const KeyInput& input) {
  if (dialogs.open()) {
    dialogs.on_key(input);
  } else if (input.goes_back()) {
    leave(Asking::if_others_stay);
  } else if (input.is_new_press() && input.menu_key() == "Tab" && inside()) {
    columns_.activate(columns_.active() == people ? options : people);
  } else {
    columns_.on_key(input);
  }
  follow_options();
}

void LobbyScreen::on_click(const Click& click) {
  if (dialogs.open()) {
    dialogs.on_click(click);
  } else {
    columns_.on_click(click);
  }
  follow_options();
}

void LobbyScreen::ask_to_remove(const online::Roster::Member& member) {
  const auto remove = [this, id = member.id] { visit->client().send(Wish{Wish::Kind::remove, id}); };
  dialogs.ask([this, remove, name = member_name(context.tr, member)] {
    const Translator& tr = context.tr;
    return Question{tr("Remove this player?"),
                    name,
                    {{{tr("Back")}, dialogs.closing()},
                     {{.label = tr("Remove"), .tone = view::Tone::bad}, dialogs.closing(remove)}}};
  });
}

void LobbyScreen::add_bot() {
  if (client().roster().players() >= max_seats) context.output.toast.show(context.tr("The room is full."));
  visit->client().send(Wish{Wish::Kind::add_bot, static_cast<std::uint32_t>(bot_level_)});
}

void LobbyScreen::enter_again(bool watching, std::optional<online::Terms> new_room) {
  RoomRequest request = visit->request();
  request.watching = watching;
  if (const online::Roster::Member* const self = client().self()) {
    request.name = printable_prefix(self->name, online::longest_name);
    request.new_room.reset();
  }
  if (new_room) request.new_room = std::move(new_room);
  context.navigator.replace(std::move(request));
}

MenuEntries LobbyScreen::people_entries() {
  const Translator& tr = context.tr;
  const online::Roster& roster = client().roster();
  MenuEntries entries;
  for (const bool watching : {false, true}) {
    for (online::Roster::Member member : roster.members) {
      if (member.watching != watching) continue;
      if (member.id == client().member()) member.ready = visit->ready();
      entries.push_back({member_item(tr, roster, member, client().member())});
      if (visit->is_owner() && member.id != client().member())
        entries.back().choose = [this, member] { ask_to_remove(member); };
    }
  }
  const auto rename = [this](const std::string& name) { visit->client().send(online::NewName{name}); };
  const bool watching = visit->watching();
  const auto button = [&](std::string label, std::function<void()> choose) {
    entries.push_back({{.label = std::move(label), .per_row = 2}, std::move(choose)});
  };
  button(tr("Your name"),
         [this, rename] { dialogs.ask(name_request(context, client().self()->name, rename)); });
  entries.back().item.heading = tr("You");
  button(watching ? tr("Take a seat") : tr("Only watch"),
         [this, watching] { visit->client().send(Wish{watching ? Wish::Kind::play : Wish::Kind::watch}); });
  button(tr("Copy the link"), [this] {
    context.output.clipboard = visit->request().link.text();
    context.output.toast.show(context.tr("Copied"));
  });
  button(tr("Settings"), [this] { context.navigator.open(to::Settings{}); });
  entries.front().item.heading = tr("In the room");
  return entries;
}

MenuEntries LobbyScreen::terms_entries() {
  const Translator& tr = context.tr;
  const online::Terms terms = visit->terms();
  const std::shared_ptr<const RuleSet> set = rule_set();
  const auto choose = [this, terms](const RuleSet& rules, Mode mode) {
    visit->set_terms({rules.name, mode, terms.players});
  };
  const auto next_rules = [=, this](int step) {
    const std::shared_ptr<const RuleSet> next = cycled(sets_, set, step);
    choose(*next, online::offers(*next, terms.mode) && online::modes_under(*set).size() > 1
                      ? terms.mode
                      : online::modes_under(*next).front());
  };
  const auto next_mode = [=](int step) {
    const std::vector<Mode> modes = online::modes_under(*set);
    const auto present = std::ranges::find(modes, terms.mode.kind, &Mode::kind);
    choose(*set, cycled(modes, present != modes.end() ? *present : modes.front(), step));
  };
  const std::vector<int> goals = online::goals_under(*set, terms.mode.kind);
  const auto next_goal = [=](int step) {
    choose(*set, {terms.mode.kind, cycled(goals, terms.mode.goal, step)});
  };

  MenuEntries entries;
  const auto add = [&](std::string label, std::string value, std::size_t choices,
                       std::function<void(int)> adjust) {
    entries.push_back({{.label = std::move(label), .value = std::move(value)}});
    if (visit->is_owner() && choices > 1) entries.back().adjust = std::move(adjust);
  };
  add(tr("Rules"), title_of(tr, *set), sets_.size(), next_rules);
  add(tr("Mode"), room_mode_label(tr, *set, terms.mode), online::modes_under(*set).size(), next_mode);
  if (terms.mode.versus()) {
    add(tr("First to"), std::to_string(terms.mode.goal), goals.size(), next_goal);
  } else if (goals != std::vector{0}) {
    add(tr("Goal"), goal_label(tr, terms.mode), goals.size(), next_goal);
  }
  return entries;
}

MenuEntries LobbyScreen::option_entries() {
  const Translator& tr = context.tr;
  MenuEntries entries = terms_entries();
  if (visit->is_owner()) {
    entries.push_back(
        {.item = {.label = tr("Add a bot"), .value = tr("Level {}", bot_level_)},
         .choose = [this] { add_bot(); },
         .adjust = [this](int step) { bot_level_ = std::clamp(bot_level_ + step, 1, bot::highest_level); },
         .opens_on_click = true});
    entries.push_back({{tr("Start now")}, [this] {
                         const auto others = std::ranges::count_if(
                             client().roster().members, [this](const online::Roster::Member& one) {
                               return one.ready && one.id != client().member();
                             });
                         if (others + (visit->watching() ? 0 : 1) < 2) {
                           context.output.toast.show(context.tr("A match needs two players who are ready."));
                         } else {
                           visit->client().send(Wish{Wish::Kind::start});
                         }
                       }});
  }
  if (!visit->watching()) {
    const bool ready = visit->ready();
    entries.push_back({{.label = ready ? tr("Wait, I am not ready") : tr("I am ready"), .primary = !ready},
                       [this, ready] { visit->set_ready(!ready); }});
  }
  return entries;
}

MenuEntries LobbyScreen::ways_out() {
  const Translator& tr = context.tr;
  MenuEntries entries;
  using Reason = online::Farewell::Reason;
  const std::optional<online::Client::End>& end = client().end();
  const auto refused = [&](Reason reason) {
    return end && end->kind == online::Client::End::Kind::refused && end->reason == reason;
  };
  if (refused(Reason::room_full) && !visit->request().watching)
    entries.push_back({{tr("Only watch")}, [this] { enter_again(true); }});
  if (end && !refused(Reason::removed))
    entries.push_back({{tr("Try again")}, [this] { enter_again(visit->watching()); }});
  if (refused(Reason::no_such_room))
    entries.push_back({{tr("Make this room")}, [this] { enter_again(false, online::Terms{}); }});
  entries.push_back({{tr("Back")}, [this] { leave(); }});
  return entries;
}

std::vector<view::Prompt> LobbyScreen::prompts() {
  const KeyGuide guide = context.key_guide();
  const Translator& tr = context.tr;
  if (!inside()) return guide.menu();
  const MenuEntries entries = columns_.active() == people ? people_entries() : option_entries();
  const MenuEntry& entry = at_or_last(entries, columns_.at(columns_.active()));
  std::vector<view::Prompt> prompts{guide.choose()};
  if (entry.adjust) prompts.push_back(guide.change());
  const bool removes =
      columns_.active() == people && entry.item.per_row == 1 && context.input.device != Device::touch;
  if (entry.choose) prompts.push_back(removes ? guide.prompt({"Enter"}, tr("Remove")) : guide.confirm());
  if (context.input.device == Device::keyboard)
    prompts.push_back(guide.prompt({"Tab"}, columns_.active() == people ? tr("Options") : tr("In the room")));
  prompts.push_back(guide.prompt({"Esc"}, tr("Leave the room")));
  return prompts;
}

view::View LobbyScreen::view() {
  const Translator& tr = context.tr;
  const online::RoomLink& link = visit->request().link;
  view::Page page{.title = tr("Room {}", link.code), .subtitle = link.text()};
  if (inside()) {
    page.subtitle = how_to_win_text(tr, visit->terms().mode);
    page.main = {view::Note{link.text(), view::Tone::accent}, columns_.view(people)};
    if (link.host == "127.0.0.1" || link.host == "localhost" || link.host == "::1")
      page.main.insert(page.main.begin() + 1, view::Note{tr("This link works only on this computer.")});
    page.aside = {columns_.view(options), view::Note{waiting_text(tr, client().roster()), view::Tone::plain}};
  } else {
    page.main = {client().end() ? view::Note{notice(), view::Tone::bad} : view::Note{tr("Connecting…")},
                 columns_.view(people)};
    // A room that was never made has no link to give out.
    if (visit->request().new_room && client().self() == nullptr) {
      page.title = tr("Make a room");
      page.subtitle = link.server();
      if (client().end() && client().end()->kind == online::Client::End::Kind::unreachable)
        page.main.insert(
            page.main.begin() + 1,
            view::Note{
                tr("There may be no game server at that address. Go back, and name one under Server.")});
    }
  }
  view::View view{std::move(page), std::nullopt, prompts(), inside() ? notice() : ""};
  dialogs.show_over(view, context.key_guide());
  return view;
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Lobby& lobby) {
  return std::make_unique<LobbyScreen>(context, lobby.visit);
}

}  // namespace minowell
