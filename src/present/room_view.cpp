#include "present/room_view.hpp"

#include <algorithm>

#include "online/terms.hpp"
#include "present/labels.hpp"

namespace minowell {
namespace {

std::string refusal_text(const Translator& tr, online::Farewell::Reason reason) {
  constexpr auto texts = names<online::Farewell::Reason>(
      translatable("The server has another version of the game."),
      translatable("There is no such room. Check the link: a room closes when its last player leaves."),
      translatable("There is already a room with that code."),
      translatable("The server does not take that name."),
      translatable("The server does not offer those rules."), translatable("The room is full."),
      translatable("The server is full. Try again later."),
      translatable("Too many players are connected from your address."),
      translatable("There have been too many attempts from your address. Try again in a minute."),
      translatable("The server got too many messages from you."),
      translatable("The server got a message from you that it does not accept."),
      translatable("The connection was lost for too long."), translatable("You have left the room."),
      translatable("The room's owner has removed you."),
      translatable("Your place has been taken over by another connection."),
      translatable("The server has been stopped."));
  return tr(texts[reason]);
}

}  // namespace

std::string end_text(const Translator& tr, const online::Client::End& end) {
  using Kind = online::Client::End::Kind;
  constexpr auto texts = names<Kind>(
      translatable("The server cannot be reached."), translatable("The connection was lost for too long."),
      "", translatable("The server has a newer version of the game. Update yours, or reload the page."),
      translatable("The server has an older version of the game. Whoever runs it must update it."),
      translatable("The server has sent something that makes no sense."));
  const std::string text = end.kind == Kind::refused ? refusal_text(tr, end.reason) : tr(texts[end.kind]);
  return end.detail.empty() ? text : text + " (" + end.detail + ")";
}

std::string member_name(const Translator& tr, const online::Roster::Member& member) {
  return member.bot_level > 0 ? tr("{}, {}", tr("Bot {}", member.name), tr("Level {}", member.bot_level))
                              : member.name;
}

view::Item member_item(const Translator& tr, const online::Roster& roster,
                       const online::Roster::Member& member, online::MemberId self) {
  view::Item item{.label = member_name(tr, member),
                  .value = member.ready ? tr("Ready") : tr("Not ready"),
                  .tone = member.ready ? view::Tone::good : view::Tone::plain};
  if (member.id == self) {
    item.label = tr("{} ({})", item.label, member.id == roster.owner ? tr("you, the owner") : tr("you"));
  } else if (member.id == roster.owner) {
    item.label = tr("{} ({})", item.label, tr("the owner"));
  }
  if (member.watching) item.value = tr("Watching");
  if (member.bot_level == 0) item.value = tr("{}, {}", item.value, tr("{} ms", member.ping.count()));
  if (!member.connected) item = {.label = item.label, .value = tr("No connection"), .tone = view::Tone::bad};
  return item;
}

std::string room_mode_label(const Translator& tr, const RuleSet& set, const Mode& mode) {
  if (mode.versus()) return tr("Battle");
  return online::modes_under(set).size() > 2 ? mode_label(tr, mode.kind) : tr("Race");
}

std::string how_to_win_text(const Translator& tr, const Mode& mode) {
  if (mode.versus()) return tr("Clear lines to send garbage, and be the last one standing.");
  return mode.ranked_by_time() ? tr("Everyone gets the same pieces, and the fastest wins.")
                               : tr("Everyone gets the same pieces, and the best result wins.");
}

std::string waiting_text(const Translator& tr, const online::Roster& roster) {
  const int players = roster.players();
  const auto ready = std::ranges::count(roster.members, true, &online::Roster::Member::ready);
  if (players < 2 && roster.terms.players == 0)
    return tr("A match needs two players. Give the link to a friend.");
  return tr("Ready: {} of {}. The match starts when all are.", ready,
            roster.terms.players > 0 ? roster.terms.players : players);
}

}  // namespace minowell
