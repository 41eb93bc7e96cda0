#pragma once

#include <optional>
#include <vector>

#include "base/language.hpp"
#include "engine/stepper.hpp"
#include "present/style.hpp"
#include "view/inside.hpp"

// These functions put a game and its traces into the words and pictures of the Inside view. They decide
// nothing: whatever they say fitted, was blocked or was cleared, the engine has said so.
namespace minowell {

/// An `InsideScene` is what the Inside view shows at one step. Until the last step of a rotation or a line
/// clear, that is an earlier state than the game's own.
struct InsideScene {
  const Game& game;
  const Inspection& inspection;
  bool clock_runs = false;

  /// These return a trace only while it is the subject.
  const RotationTrace* rotation() const;
  const LockTrace* lock() const;
  /// Returns the step of a line clear that is on show, or null while the piece has only just been written.
  const ClearStep* clear_step() const;

  const Board& board() const;
  std::optional<Piece> falling_piece() const;
  std::vector<PieceKind> next_pieces() const;
  /// Returns the corners of a piece that has just rotated or locked, if the rules score spins.
  std::optional<Corners> corners() const;
  /// Returns the cell that the attempt on show rotated about, or else the one that a clockwise rotation would
  /// try first. There is none unless the rules rotate about cells.
  std::optional<Cell> pivot() const;
};

view::CellArray cell_array(const InsideScene& scene, const Style& style, const Translator& tr);

/// Returns the cards for the piece, the last rotation, the rows and the timers.
std::vector<view::Card> inside_cards(const InsideScene& scene, const Look& look, const Translator& tr);

}  // namespace minowell
