#include "app/room_screen.hpp"

#include <algorithm>
#include <utility>

#include "online/terms.hpp"
#include "present/room_view.hpp"

namespace minowell {
namespace {

std::string tidy_online_name(const std::string& text) {
  return printable_prefix(text, online::longest_name);
}

}  // namespace

void RoomScreen::advance(Millis time) {
  visit->advance(time);
  if (visit->match_is_running()) context.navigator.replace(to::OnlineGame{visit});
}

std::optional<Millis> RoomScreen::next_wake() const {
  return client().end() ? std::nullopt : std::optional(RoomVisit::poll_interval);
}

void RoomScreen::advance_beneath(Millis time) {
  // No match may start for a player who is looking at something else.
  if (visit->ready()) visit->set_ready(false);
  visit->advance(time);
}

std::string RoomScreen::link() const {
  const online::RoomLink& room = visit->request().link;
  const bool at_the_page = context.input.front_end.address.starts_with(room.server() + '/');
  return at_the_page && client().self() != nullptr && !client().end() ? "room=" + room.code : "";
}

std::string RoomScreen::notice() const {
  if (client().end()) return end_text(context.tr, *client().end());
  if (client().state() == online::Client::State::reconnecting)
    return context.tr("The connection has dropped. Reconnecting…");
  return "";
}

void RoomScreen::leave(Asking asking) {
  const auto people = std::ranges::count(client().roster().members, 0, &online::Roster::Member::bot_level);
  const bool hosts = visit->request().server != nullptr;
  if ((!hosts && asking == Asking::only_as_host) || people < 2 || client().end()) {
    context.navigator.back();
    return;
  }
  dialogs.close_all();
  dialogs.ask([this, hosts] {
    const Translator& tr = context.tr;
    return Question{
        hosts ? tr("Close the room?") : tr("Leave the room?"),
        hosts ? tr("You are the host, so it closes for everyone.") : "",
        {{{tr("Stay")}, dialogs.closing()},
         {{.label = tr("Leave the room"), .tone = view::Tone::bad}, [this] { context.navigator.back(); }}}};
  });
}

std::string online_name(const Context& context) {
  const std::string name = tidy_online_name(context.settings().online.name);
  return trimmed(name).empty() ? context.tr("Player") : name;
}

TextRequest name_request(Context& context, const std::string& present,
                         std::function<void(const std::string&)> use) {
  const Translator& tr = context.tr;
  return {tr("Your name"), tr("The others in a room see you by it."),
          context.settings().online.name.empty() ? "" : present, tidy_online_name,
          [&context, use = std::move(use)](const std::string& text) {
            if (trimmed(text).empty()) return;
            Settings wanted = context.settings();
            wanted.online.name = trimmed(text);
            context.change_settings(wanted);
            if (use) use(wanted.online.name);
          }};
}

std::unique_ptr<Screen> make_screen(Context& context, RoomRequest request) {
  if (request.name.empty()) request.name = online_name(context);
  return make_screen(context, to::Lobby{std::make_shared<RoomVisit>(context.services, std::move(request))});
}

}  // namespace minowell
