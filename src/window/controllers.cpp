#include "window/controllers.hpp"

#include <array>

namespace minowell::window {
namespace {

/// The buttons are in the order of SDL_GameControllerButton. The guide button is left to the system.
constexpr std::array<std::optional<Key>, 15> buttons{
    Key{"Pad A"},  Key{"Pad B"},     Key{"Pad X"},    Key{"Pad Y"},    Key{"Pad Back"},
    std::nullopt,  Key{"Pad Start"}, Key{"Pad LS"},   Key{"Pad RS"},   Key{"Pad LB"},
    Key{"Pad RB"}, Key{"Pad Up"},    Key{"Pad Down"}, Key{"Pad Left"}, Key{"Pad Right"}};

/// Polls the axes, and left and right on the directional pad. Reading them as they are now, and not event by
/// event, lets both halves of a diagonal be seen together.
void read_directions(SDL_GameController* pad, graphical::PadState& state) {
  const auto axis = [&](SDL_GameControllerAxis which) {
    return SDL_GameControllerGetAxis(pad, which) / 32767.0;
  };
  state.stick = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)};
  state.left_trigger = axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
  state.right_trigger = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
  for (const SDL_GameControllerButton side :
       {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}) {
    if (SDL_GameControllerGetButton(pad, side) != 0) state.buttons.insert(*buttons.at(side));
  }
}

}  // namespace

std::vector<Input> Controllers::on_event(const SDL_Event& event, Millis now) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    SDL_GameController* const pad = SDL_GameControllerOpen(event.cdevice.which);
    if (pad == nullptr) return {};
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
    devices_[id].handle.reset(pad);
    return pads_.update(id, devices_[id].state, now);
  }
  if (event.type == SDL_CONTROLLERDEVICEREMOVED && devices_.erase(event.cdevice.which) > 0)
    return pads_.unplug(event.cdevice.which, now);
  const bool button = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
  if (!button && event.type != SDL_CONTROLLERAXISMOTION) return {};
  const auto found = devices_.find(button ? event.cbutton.which : event.caxis.which);
  if (found == devices_.end()) return {};
  graphical::PadState& state = found->second.state;
  if (button && event.cbutton.button < buttons.size() && buttons.at(event.cbutton.button)) {
    const Key key = *buttons.at(event.cbutton.button);
    state.buttons.erase(key);
    if (event.type == SDL_CONTROLLERBUTTONDOWN) state.buttons.insert(key);
  }
  read_directions(found->second.handle.get(), state);
  return pads_.update(found->first, state, now);
}

}  // namespace minowell::window
