#include <random>

#include "app/app.hpp"
#include "cli/commands.hpp"
#include "terminal/terminal.hpp"
#include "window/window.hpp"

namespace minowell::cli {
namespace {

std::optional<Order> order_from(const RuleLibrary& library, const PlayOptions& options) {
  if (!options.rules) return std::nullopt;
  auto set = std::make_shared<const RuleSet>(library.load(*options.rules));
  if (options.level) check_starting_level(*set, *options.level);
  return Order{std::move(set), options.level, options.seed};
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

}  // namespace

int play(const RuleLibrary& library, const PlayOptions& options) {
  if (options.window && options.terminal) throw Fault("--window and --terminal exclude each other");
  App app({.library = library, .fresh_seed = fresh_seed}, order_from(library, options));
  if (!options.terminal && window::run(app)) return 0;
  if (options.window) throw Fault("there is no display to open a window on, or this build has no window");
  return terminal::run(app);
}

}  // namespace minowell::cli
