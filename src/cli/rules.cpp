#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "present/style.hpp"
#include "rules/ineffective_keys.hpp"
#include "view/skin.hpp"

namespace minowell::cli {
namespace {

std::string board_size(const RuleSet& set) {
  return fmt::format("{} x {}", set.rules->board.width, set.rules->board.height);
}

}  // namespace

int list_rules(const RuleLibrary& library) {
  const Catalogue catalogue = library.catalogue();
  std::size_t widest = 12;
  for (const auto& set : catalogue.sets) widest = std::max(widest, library.reference_to(*set).size());
  for (const auto& listed : catalogue.sets) {
    const RuleSet& set = *listed;
    fmt::print("{:<{}} {:<8} {}\n", library.reference_to(set), widest, board_size(set), set.summary);
  }
  std::fflush(stdout);
  for (const Catalogue::Broken& broken : catalogue.broken) print_error(broken.error);
  fmt::print(stderr, "\nYour own rule files go in {}\n", printable(library.own_folder().string()));
  return 0;
}

int show_rules(const RuleLibrary& library, const std::string& reference) {
  const RuleFile file = library.open(reference);
  read_rule_set(file);  // This throws, so that a file which cannot be played is not printed.
  fmt::print("{}", file.print());
  return 0;
}

int check_rules(const RuleLibrary& library, const std::string& reference) {
  const RuleFile file = library.open(reference);
  const RuleSet set = read_rule_set(file);
  for (const std::string& warning :
       ineffective_keys(file, set, skin_named(set.look.skin).shows_piece_colours()))
    fmt::print(stderr, "warning: {}\n", warning);
  std::string letters;
  for (const PieceRules& kind : set.rules->pieces) letters += kind.letter;
  fmt::print("{}: ok: a board of {}, with the pieces {}\n", printable(reference), board_size(set), letters);
  return 0;
}

}  // namespace minowell::cli
