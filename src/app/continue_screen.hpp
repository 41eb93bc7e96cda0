#pragma once

#include <optional>
#include <vector>

#include "app/cursor.hpp"
#include "app/wastebasket.hpp"
#include "play/context.hpp"

namespace minowell {

/// The games that were left unfinished, the latest first.
class ContinueScreen : public Screen {
 public:
  explicit ContinueScreen(Context& context) : context_(context) { read(); }

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void pass(Millis time) override;
  view::View view() override;

 private:
  /// Where a game stands, or why that cannot be shown. It takes playing the whole journal.
  struct Position {
    ShelvedGame game;
    std::optional<Match> match{};
    std::string fault{};
  };

  bool busy() const { return coming_.outstanding() || taking_.outstanding(); }
  void read();
  void follow_cursor();
  Choices choices();
  std::optional<Wastebasket::Item> focused();
  void take(const ShelvedGame& game);
  void discard(const ShelvedGame& game);
  std::vector<view::Block> aside() const;

  Context& context_;
  Pending<std::vector<ShelvedGame>> coming_;
  std::vector<ShelvedGame> games_;
  /// There is one for each game. They are made once, as there may be very many.
  std::vector<view::Item> lines_;
  Pending<std::optional<TakenGame>> taking_;
  Pending<Position> coming_position_;
  std::optional<Position> position_;
  Cursor cursor_{0};
  Wastebasket wastebasket_{context_, [this] { return focused(); }};
};

}  // namespace minowell
