#include "app/practice_extras.hpp"

#include "analysis/pattern.hpp"
#include "movegen/conversion.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"

namespace minowell {

Game practice_game(const Context& context, const PracticeRequest& request) {
  const std::uint64_t seed = request.seed ? *request.seed : context.services.fresh_seed();
  Setup setup = request.setup;
  Random random(seed, Random::Stream::bot);
  if (!request.pattern.empty()) setup.queue = letters_of(Pattern(request.pattern).any(random));
  return setup.game({.rules = request.set->rules,
                     .level = request.level,
                     .seed = seed,
                     .handling = context.settings().handling()});
}

void check_pattern(const std::string& pattern, const Rules& rules) {
  Setup{.queue = letters_of(pieces_in(Pattern(pattern).pieces()))}.check(rules);
}

std::optional<Piece> piece_on_page(const PracticeRequest& request, const Playfield& field) {
  int pieces_before = field.stats().pieces;
  for (const fumen::Page& page : std::span(request.pages).subspan(request.page)) {
    if (!page.piece) continue;
    if (pieces_before > 0) {
      pieces_before -= page.locks ? 1 : 0;
      continue;
    }
    if (movegen::stack_from(page.stack) != movegen::stack_of(field.board())) break;
    return movegen::piece_of(field.rules(), *page.piece);
  }
  return std::nullopt;
}

std::string garbage_label(const Translator& tr, PracticeGarbage garbage) {
  if (garbage.lines_a_minute > 0) return tr("{} APM", garbage.lines_a_minute);
  return garbage.percent_sent_back > 0 ? tr("{}% back", garbage.percent_sent_back) : on_or_off(tr, false);
}

std::vector<view::Figure> attack_figures(const Translator& tr, const Playfield& field, Time last_lock) {
  if (field.rules().attack.versus == AttackRules::Versus::no) return {};
  const int attack = field.stats().attack;
  const MatchStats so_far{.time = time_for_live_rates(last_lock), .stats = field.stats()};
  return {{tr("Attack"), number_text(attack)},
          {tr("APM"), tenths_text(so_far.apm())},
          {tr("APP"), ratio_text(attack, field.stats().pieces)}};
}

}  // namespace minowell
