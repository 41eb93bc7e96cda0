#include <fmt/chrono.h>
#include <fmt/format.h>

#include <cstdio>
#include <ctime>

#include "cli/commands.hpp"
#include "network/machine.hpp"
#include "network/page.hpp"
#include "network/web_server.hpp"
#include "online/room_link.hpp"
#include "platform/paths.hpp"

namespace minowell::cli {
namespace {

void log_event(const std::string& line) {
  // The server goes on even if its log cannot be written.
  std::fputs(
      fmt::format("{:%Y-%m-%dT%H:%M:%SZ} {}\n", fmt::gmtime(std::time(nullptr)), printable(line)).c_str(),
      stderr);
  std::fflush(stderr);
}

std::string origin_of(const std::string& url) {
  online::RoomLink link = online::RoomLink::to_server(url);
  link.folder.clear();
  return link.server();
}

}  // namespace

int serve_rooms(const ServeOptions& options) {
  network::ServerOptions wanted{.address = options.address,
                                .port = options.port.value_or(network::default_port),
                                .page = options.page ? path_of(*options.page) : network::Page::usual_folder(),
                                .behind_proxy = options.behind_proxy,
                                .log = log_event};
  for (const std::string& url : options.origins) wanted.origins.push_back(origin_of(url));
  if (options.grace_seconds) wanted.grace = std::chrono::seconds{*options.grace_seconds};
  if (options.per_address) wanted.limits.allow_per_address(*options.per_address);

  network::prepare_to_serve();
  network::WebServer server(wanted);
  server.wind_down_on_signals();
  fmt::print("{}\n", server.url());
  std::fflush(stdout);
  log_event(wanted.page.empty() ? "serving rooms with no web page, which `./package web` makes"
                                : "serving rooms, and the web page in " + wanted.page.string());
  server.run();
  return 0;
}

}  // namespace minowell::cli
