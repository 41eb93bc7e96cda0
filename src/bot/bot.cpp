#include "bot/bot.hpp"

#include "bot/beam_brain.hpp"
#include "bot/greedy_brain.hpp"
#include "bot/tbp_brain.hpp"

namespace minowell::bot {
namespace {

std::shared_ptr<Brain> brain_for(const Rules& rules, BeamBrain::Effort effort,
                                 BeamBrain::Judges judges = BeamBrain::Judges::as_the_coach) {
  if (planner::Model::can_describe(rules)) return std::make_shared<BeamBrain>(effort, judges);
  return std::make_shared<GreedyBrain>();
}

std::shared_ptr<Brain> strongest_brain_for(const Rules& rules, Millis thinking_time) {
  return brain_for(rules, {.time = thinking_time}, BeamBrain::Judges::at_its_best);
}

Bot with_fastest_keys(std::shared_ptr<Brain> brain, Millis thinking_time) {
  return {std::move(brain), thinking_time + route_margin, Millis{30}};
}

}  // namespace

Bot bot_of_level(const Rules& rules, int level, std::uint64_t seed, Millis thinking_time, int sharing) {
  switch (level) {
    case 1: return {std::make_shared<GreedyBrain>(45, seed), Millis{1100}, Millis{220}};
    case 2: return {std::make_shared<GreedyBrain>(10, seed), Millis{600}, Millis{150}};
    case 3: return {brain_for(rules, {1000}), Millis{450}, Millis{120}};
    case 4: return {brain_for(rules, {10'000}), Millis{250}, Millis{70}};
    default: return with_fastest_keys(strongest_brain_for(rules, thinking_time / sharing), thinking_time);
  }
}

Bot outside_bot(const std::string& command, Millis thinking_time, platform::Channel::Errors errors) {
  return with_fastest_keys(std::make_shared<TbpBrain>(command, thinking_time, errors), thinking_time);
}

Bot bot_to_watch(const Rules& rules) {
  return {strongest_brain_for(rules, default_thinking_time), Millis{70}, Millis{40}};
}

Job<std::optional<Piece>> hint_for(Observation observation, std::stop_token stop) {
  const std::shared_ptr<Brain> brain = brain_for(*observation.rules, {100'000});
  const std::vector<Landing> ranked = co_await brain->think(observation, stop);
  co_return ranked.empty() ? std::nullopt : std::optional(ranked.front().piece);
}

Bot bot_for_preview(const Rules& rules) {
  return {brain_for(rules, {3500}), Millis{300}, Millis{90}};
}

}  // namespace minowell::bot
