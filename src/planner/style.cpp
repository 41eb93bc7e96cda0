#include "planner/style.hpp"

#include "base/embedded.hpp"
#include "planner/value_network.hpp"

namespace minowell {

/// Returns the networks of the styles `t_spin` and `all_spin`, in that order.
std::span<const EmbeddedFile> network_files();

namespace planner {

Weights strongest_weights_for(const Rules& rules, bool races) {
  const Style style = style_for(rules);
  if (races || style == Style::stacking) return weights_for(rules, races);
  if (style == Style::t_spin) {
    static const ValueNetwork t_spin_network(network_files().front().bytes);
    return weights_with(t_spin_network);
  }
  static const ValueNetwork all_spin_network(network_files().back().bytes);
  return weights_with(all_spin_network);
}

Weights weights_with(const ValueNetwork& network) {
  return {.network = &network, .delay = -20, .cancel = -400, .finishing = 700};
}

}  // namespace planner
}  // namespace minowell
