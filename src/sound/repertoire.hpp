#pragma once

#include <vector>

#include "sound/cue.hpp"
#include "sound/note.hpp"

// What is played. Effects and tune share the notes of A minor, so they never clash.
namespace minowell::sound {

std::vector<Note> notes_for(Cue cue);

/// The tune moves in quavers, at 112 beats a minute.
inline constexpr int samples_a_step = sample_rate * 30 / 112;

/// The notes that begin at that step; the tune goes round for ever.
std::vector<Note> tune_at(int step);

}  // namespace minowell::sound
