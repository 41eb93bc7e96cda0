#include "app/arrivals.hpp"

#include <utility>

#include "app/links.hpp"
#include "present/labels.hpp"
#include "rules/mode_choice.hpp"
#include "store/replay_file.hpp"

namespace minowell {
namespace {

template <class T>
std::optional<T> take_if_ready(Pending<std::optional<T>>& pending) {
  return pending.ready() ? std::exchange(pending, {}).wait() : std::nullopt;
}

}  // namespace

void Arrivals::open_file(const std::filesystem::path& file) {
  Services& services = context_.services;
  const std::string extension = lower_case(file.extension().string());
  if (extension == ".toml") {
    context_.output.warnings.drop(Warning::Kind::rule_file_unusable);
    rule_set_ =
        services.files.attempt(Warning::Kind::rule_file_unusable,
                               [file, library = services.catalogue.library()] { return library.add(file); });
  } else if (extension == backup_extension) {
    restored_ = services.store.restore_backup(file, services.folders);
  } else {
    const auto read = [file] { return Arrival{open_replay(file)}; };
    arrival_ = services.files.attempt(Warning::Kind::replay_unreadable, read).wait_briefly();
  }
}

void Arrivals::open_link(const std::string& text) {
  const auto read = [text, catalogue = context_.services.catalogue.latest(),
                     page = context_.input.front_end.address] {
    Arrival arrival{destination_of_link(text, *catalogue, page)};
    if (std::holds_alternative<Playback>(arrival.destination) ||
        std::holds_alternative<PracticeRequest>(arrival.destination))
      arrival.link = text;
    return arrival;
  };
  arrival_ = context_.services.files.attempt(Warning::Kind::link_unusable, read).wait_briefly();
}

std::optional<Arrivals::Arrival> Arrivals::take_arrival() {
  return take_if_ready(arrival_);
}

bool Arrivals::announce_additions() {
  const Translator& tr = context_.tr;
  if (const std::optional<RuleSet> set = take_if_ready(rule_set_)) {
    // The menu comes back to the last game, and so shows the new card.
    context_.remembered.add({.set = std::make_shared<const RuleSet>(*set), .mode = default_mode(*set)});
    context_.output.toast.show(tr("{} is now in the menu.", title_of(tr, *set)));
    return true;
  }
  const std::optional<Restored> restored = take_if_ready(restored_);
  if (!restored) return false;
  if (restored->settings) context_.change_settings(context_.settings().filled_in_from(*restored->settings));
  context_.output.toast.show(tr("Restored. New games: {}. New files: {}.",
                                restored->games + restored->unfinished_games, restored->files));
  return true;
}

}  // namespace minowell
