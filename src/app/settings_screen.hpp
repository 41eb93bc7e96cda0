#pragma once

#include <optional>
#include <vector>

#include "app/key_editor.hpp"
#include "play/bindings.hpp"
#include "play/session.hpp"

namespace minowell {

/// Tabs of settings, with a well to try the handling in.
class SettingsScreen : public Screen {
 public:
  explicit SettingsScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool plays_with(Key key) const override { return trial_ && trial_->bindings.action(key); }
  void on_interruption() override;
  void pass(Millis time) override;
  std::optional<Millis> patience() const override;
  bool animating() const override { return trial_ && trial_->session.spectacle().animating(); }
  bool wants_music() const override { return in_list_ && tab() == "sound"; }
  view::View view() override;

 private:
  struct Tab {
    /// As in the file.
    std::string_view table;
    std::string_view label;
  };
  struct Trial {
    Bindings bindings;
    Session session;
  };

  /// Empty on the line that goes back.
  std::string_view tab() const;
  std::optional<KeySet> tab_key_set() const;
  std::vector<const SettingSpec*> tab_specs() const;
  Choices tab_choices();
  Choices list_choices();
  Setup trial_setup() const;
  void on_trial_key(const KeyInput& input);
  std::vector<view::Block> main_blocks();
  std::vector<view::Block> aside() const;
  std::vector<view::Hint> hints();

  Context& context_;
  std::shared_ptr<const RuleSet> sample_;
  Playfield sample_position_;
  std::vector<Tab> tabs_;
  Cursor tab_cursor_{0};
  Cursor list_cursor_{1};
  bool in_list_ = false;
  KeyEditor key_editor_;
  std::optional<Trial> trial_;
};

}  // namespace minowell
