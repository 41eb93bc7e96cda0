#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

#include "bot/strength.hpp"
#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "network/dialer.hpp"
#include "online/terms.hpp"
#include "platform/system.hpp"
#include "present/labels.hpp"
#include "present/match_view.hpp"
#include "present/room_view.hpp"
#include "rules/mode_choice.hpp"
#include "scenario/state_json.hpp"
#include "session/online_record.hpp"
#include "session/room_visit.hpp"

namespace minowell::cli {
namespace {

online::Terms terms_from(const JoinOptions& options) {
  const Catalogue catalogue = RuleLibrary("").built_in_catalogue();
  const std::shared_ptr<const RuleSet> set =
      rule_set_called(options.rules.value_or(default_rules_name), catalogue.sets, "built-in rule set");
  online::Terms terms{set->name, online::modes_under(*set).front(), options.players.value_or(0)};
  if (lower_case(options.mode.value_or("")) == "versus") {
    terms.mode = default_mode(Mode::Kind::versus);
  } else if (options.mode || options.goal) {
    RuleSet with_modes = *set;
    with_modes.has_modes = set->has_modes || set->only_versus();
    terms.mode = read_mode(with_modes, options.mode.value_or("marathon"), options.goal);
  }
  if (terms.mode.versus()) terms.mode.goal = options.first_to.value_or(terms.mode.goal);
  if (!terms.mode.versus() && options.first_to > 1)
    throw InputError("a race has one round, so --first-to is only for a battle");
  online::rule_set_for(terms, catalogue.sets);
  return terms;
}

RoomRequest room_from(const JoinOptions& options) {
  if (!options.create &&
      (options.rules || options.mode || options.goal || options.first_to || options.players))
    throw InputError(
        "--rules, --mode, --goal, --first-to and --players are for a new room, so they need --create");
  RoomRequest request{.name = options.name ? online::checked_name(*options.name) : "",
                      .watching = options.watch};
  if (options.create && !online::RoomLink::has_code(options.link)) {
    request.link = online::RoomLink::to_server(options.link);
    request.link.code = online::new_room_code(platform::random_number());
  } else {
    request.link = online::RoomLink::to_room(options.link);
  }
  if (options.create) request.new_room = terms_from(options);
  return request;
}

/// A refusal of what the user gave is wrong input. Anything else may work at another time.
[[noreturn]] void fail_with(const online::Client::End& end, const online::RoomLink& link) {
  using Reason = online::Farewell::Reason;
  const std::string text = end_text(Translator(), end);
  if (end.kind == online::Client::End::Kind::refused && end.reason <= Reason::wrong_terms)
    throw InputError({link.text()}, text);
  throw SystemError({link.text()}, text);
}

/// Stays in the room until a match is over, and returns that. A bot waits for one in which it has played.
std::shared_ptr<const online::ClientMatch> attend(const RoomRequest& request,
                                                  const online::Seating& seating) {
  network::Dialer dialer;
  online::Client client([&] { return dialer.dial(request.link); },
                        {.name = request.name, .watching = request.watching, .new_room = request.new_room},
                        seating, platform::uptime_ms());
  Millis next_wish{};
  for (bool announced = !request.new_room; !client.end(); dialer.wait(Millis{5})) {
    const Millis now = platform::uptime_ms();
    client.advance(now);
    const std::shared_ptr<const online::ClientMatch> match = client.match();
    if (match && match->standing().over() && (match->has_seat() || request.watching)) {
      client.send(online::Wish{online::Wish::Kind::leave});
      return match;
    }
    if (client.state() != online::Client::State::connected) continue;
    if (!std::exchange(announced, true)) platform::report_error(request.link.text());
    // New terms take the readiness back, and a wish is lost with its connection.
    const bool ready = (client.self() != nullptr && client.self()->ready) || (match && match->has_seat());
    if (!ready && !request.watching && now >= next_wish) {
      client.send(online::Wish{online::Wish::Kind::ready});
      next_wish = now + Millis{500};
    }
  }
  fail_with(*client.end(), request.link);
}

std::string result_json(const online::ClientMatch& match, const online::RoomLink& link,
                        std::optional<std::int64_t> id) {
  const Replay& replay = *match.replay();
  const Match& end = match.standing();
  std::vector<std::string> players;
  for (const Seat seat : seats_by_place(end)) {
    const MatchStats totals = end.at(seat).totals();
    players.push_back(fmt::format(
        R"({{"name":{},"place":{},"wins":{},"score":{},"lines":{},"pieces":{},"attack":{},"time_ms":{}}})",
        json_string(player_name(Translator(), replay, seat)), end.place(seat), end.at(seat).wins(),
        totals.score, totals.lines, totals.stats.pieces, totals.stats.attack,
        whole_millis(totals.time).count()));
  }
  const auto own = [&](const std::string& value) { return match.has_seat() ? value : "null"; };
  return fmt::format(
      R"({{"id":{},"place":{},"name":{},"link":{},"rules":{},"mode":"{}","goal":{},"seats":{},"players":[{}]}})",
      id ? std::to_string(*id) : "null", own(std::to_string(end.place(Seat::first))),
      own(json_string(replay.at(Seat::first).player.name)), json_string(link.text()),
      json_string(replay.set->name), mode_names[replay.mode().kind], replay.mode().goal, end.seat_count(),
      fmt::join(players, ","));
}

int join_without_screen(RoomRequest request, const JoinOptions& options) {
  Worker bot_worker;
  online::Seating seating{.bot_worker = &bot_worker};
  if (options.bot) {
    const std::optional<Player> player = built_in_bot_named(*options.bot);
    if (!player)
      throw InputError("--bot takes a level from 1 to 5, or SKILL@PPS such as 4@1.5, not " +
                       in_quotes(*options.bot));
    seating.bot = [player = *player](const Rules& rules) {
      return bot::opponent(rules, player, platform::random_number());
    };
  }
  if (request.name.empty()) request.name = options.bot ? "Bot " + *options.bot : "Spectator";
  const std::shared_ptr<const online::ClientMatch> match = attend(request, seating);

  std::optional<std::int64_t> id;
  if (match->has_seat()) {
    GameStore store(platform::data_folder());
    id = record_online_match(store, *match, {.bot = true}).ranking.wait().id;
    store.close();
    print_warnings(store.take_warnings());
  }
  if (options.json) {
    fmt::print("{}\n", result_json(*match, request.link, id));
  } else {
    fmt::print("Place {} of {}.{}\n", match->standing().place(Seat::first), match->standing().seat_count(),
               id ? fmt::format(" It is game {} in the records.", *id) : "");
  }
  return 0;
}

}  // namespace

int join_room(const FrontEndOptions& front_end, const JoinOptions& options) {
  if (options.bot && options.watch) throw InputError("--bot and --watch exclude each other");
  if (options.json && !options.bot && !options.watch) throw InputError("--json needs --bot or --watch");
  const RoomRequest request = room_from(options);
  if (!options.bot && !options.json) return show_room(front_end, request);
  if (front_end.window || front_end.terminal)
    throw InputError("--bot and --json open no screen, so they exclude --window and --terminal");
  return join_without_screen(request, options);
}

}  // namespace minowell::cli
