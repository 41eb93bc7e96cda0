#include "app/spectacle.hpp"

#include "app/cues.hpp"

namespace minowell {

void Spectacle::digest(bool aloud) {
  for (const Event& event : events_) effects_.notice(event);
  if (aloud) add_cues(events_, *cues_);
  events_.clear();
}

}  // namespace minowell
