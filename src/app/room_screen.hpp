#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/context.hpp"
#include "ui/dialogs.hpp"

namespace minowell {

/// A `RoomScreen` is one of the three screens of an online room: the lobby, the game and the result. They
/// take each other's place, and keep the connection going even while another screen is open over them.
class RoomScreen : public Screen {
 public:
  RoomScreen(Context& its_context, std::shared_ptr<RoomVisit> its_visit)
      : context(its_context), visit(std::move(its_visit)) {}

  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override;
  bool runs_beneath() const override { return true; }
  void advance_beneath(Millis time) override;
  std::string link() const override;

 protected:
  const online::Client& client() const { return visit->client(); }
  /// Returns a warning about the connection, or nothing while that is sound.
  std::string notice() const;
  enum class Asking : std::uint8_t { only_as_host, if_others_stay };
  /// Leaves the room. It always asks first if that would stop the player's own server under somebody else.
  void leave(Asking asking = Asking::only_as_host);

  Context& context;
  std::shared_ptr<RoomVisit> visit;
  DialogStack dialogs;
};

/// Returns the name that the player goes by online.
std::string online_name(const Context& context);
/// Asks for a new one, saves it in the settings, and passes it to `use`.
TextRequest name_request(Context& context, const std::string& present,
                         std::function<void(const std::string&)> use = {});

}  // namespace minowell
