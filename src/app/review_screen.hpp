#pragma once

#include <atomic>
#include <memory>
#include <stop_token>

#include "app/cursor.hpp"
#include "bot/coach.hpp"
#include "play/context.hpp"

namespace minowell {

/// The coach's view of a game: a chart of it, and its costliest moves beside the bot's.
class ReviewScreen : public Screen {
 public:
  ReviewScreen(Context& context, std::shared_ptr<const Replay> replay);
  ReviewScreen(const ReviewScreen&) = delete;
  ReviewScreen& operator=(const ReviewScreen&) = delete;
  ~ReviewScreen() override { stop_.request_stop(); }

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void pass(Millis /*time*/) override { done_ = review_.ready(); }
  std::optional<Millis> patience() const override { return done_ ? std::nullopt : std::optional(Millis{50}); }
  view::View view() override;

 private:
  Choices choices();
  view::Chart chart() const;
  std::vector<view::Block> aside() const;
  std::vector<view::Hint> hints() const;

  Context& context_;
  std::shared_ptr<const Replay> replay_;
  std::shared_ptr<std::atomic<int>> judged_ = std::make_shared<std::atomic<int>>();
  std::stop_source stop_;
  Pending<bot::Review> review_;
  bool done_ = false;
  Cursor cursor_{0};
};

}  // namespace minowell
