#include <array>
#include <utility>

#include "app/home_section.hpp"
#include "app/room_screen.hpp"
#include "online/terms.hpp"
#include "present/thumbnail.hpp"

namespace minowell {
namespace {

/// The Online section has a card for each way into a room. Nothing is sent until one is started.
class OnlineSection : public HomeSection {
 public:
  OnlineSection(Context& context, DialogStack& dialogs) : context_(context), dialogs_(dialogs) {}

  int card_count() const override { return context_.services.network.can_host() ? hosting + 1 : hosting; }
  MenuEntries cards() override;
  MenuEntries options(int card) override;
  std::optional<MenuPreview::Subject> subject(int /*card*/) const override {
    return {{context_.services.catalogue.latest()->default_set()}};
  }
  std::vector<view::Block> summary(int card) const override;
  std::vector<view::Block> notes(int /*card*/) const override {
    return {
        view::Note{context_.tr("There is no account to make. Anyone who has a room's link can come in.")}};
  }
  std::optional<int> catch_up(bool /*touched*/) override { return std::nullopt; }

 private:
  // These are the cards.
  static constexpr int joining = 0;
  static constexpr int watching = 1;
  static constexpr int making = 2;
  static constexpr int hosting = 3;

  /// Returns the server that the player has named, or else the one that the page came from, if any.
  std::string server() const;
  void start(int card);
  /// Asks for an address. If the request's `accept` throws an InputError, this shows the error and asks
  /// again.
  void ask_for_address(const TextRequest& request);
  void ask_for_server(std::function<void()> then);
  void make_room(const std::string& url, std::shared_ptr<online::LocalServer> own_server = nullptr);

  Context& context_;
  DialogStack& dialogs_;
  /// It is offered again, so that a slip is quick to correct.
  std::string last_link_;
};

struct WayIn {
  std::string_view label;
  std::string_view detail;
  std::string_view note;
};

constexpr auto ways_in = std::to_array<WayIn>({
    {translatable("Join a room"), translatable("With a friend's link"),
     translatable("Battle or race with up to eight players.")},
    {translatable("Watch a room"), translatable("As a spectator"),
     translatable("You can come in at any time, even in the middle of a round.")},
    {translatable("Make a room"), translatable("On a server"),
     translatable("You get a link to give out, and you choose the rules.")},
    {translatable("Host on this network"), translatable("With no other server"),
     translatable("This computer is the server, for as long as you are in the room.")},
});

std::string tidy_address(const std::string& text) {
  return printable_prefix(trimmed(text), online::RoomLink::longest);
}

std::string OnlineSection::server() const {
  if (!context_.settings().online.server.empty()) return context_.settings().online.server;
  const std::string& page = context_.input.front_end.address;
  return page.substr(0, page.rfind('/'));
}

void OnlineSection::ask_for_address(const TextRequest& request) {
  TextRequest checked = request;
  checked.accept = [this, request](const std::string& text) {
    try {
      if (!text.empty()) request.accept(text);
    } catch (const InputError& error) {
      ask_for_address({request.title, error.what(), text, request.tidy, request.accept});
    }
  };
  dialogs_.ask(std::move(checked));
}

void OnlineSection::ask_for_server(std::function<void()> then) {
  const Translator& tr = context_.tr;
  std::string help = tr("Type or paste the address that minowell serve prints.");
  if (context_.services.network.can_host())
    help += ' ' + tr("If you have no server, choose Host on this network.");
  ask_for_address(
      {tr("Server"), help, server(), tidy_address, [this, then = std::move(then)](const std::string& text) {
         Settings wanted = context_.settings();
         wanted.online.server = online::RoomLink::to_server(text).server();
         context_.change_settings(wanted);
         then();
       }});
}

void OnlineSection::make_room(const std::string& url, std::shared_ptr<online::LocalServer> own_server) {
  RoomRequest request{
      .link = online::RoomLink::to_server(url), .new_room = online::Terms{}, .server = std::move(own_server)};
  request.link.code = online::new_room_code(context_.services.fresh_seed());
  context_.navigator.open(std::move(request));
}

void OnlineSection::start(int card) try {
  const Translator& tr = context_.tr;
  if (card == hosting) {
    const std::shared_ptr<online::LocalServer> own_server = context_.services.network.host();
    make_room(own_server->url(), own_server);
  } else if (card == making && server().empty()) {
    ask_for_server([this] { make_room(server()); });
  } else if (card == making) {
    make_room(server());
  } else {
    const std::string help = server().empty()
                                 ? tr("Type or paste the room's link.")
                                 : tr("Type or paste the room's link, or its code on {}.", server());
    ask_for_address(
        {tr(ways_in.at(card).label), help, last_link_, tidy_address, [this, card](const std::string& text) {
           last_link_ = text;
           const bool is_code = online::room_code(text) && !server().empty();
           context_.navigator.open(
               RoomRequest{.link = online::RoomLink::to_room(is_code ? server() + '/' + text : text),
                           .watching = card == watching});
         }});
  }
} catch (const InputError& error) {
  dialogs_.tell(context_.tr(ways_in.at(card).label), error.what());
}

MenuEntries OnlineSection::cards() {
  const Translator& tr = context_.tr;
  MenuEntries entries;
  for (int card = joining; card < card_count(); ++card) {
    view::Item item{.label = tr(ways_in.at(card).label), .detail = tr(ways_in.at(card).detail), .per_row = 2};
    if (card == joining || card == making)
      item.heading = card == joining ? tr("Somebody else's room") : tr("Your own room");
    item.icon =
        piece_icon(*context_.services.catalogue.latest()->default_set(), context_.settings(), card + 1);
    entries.push_back(card_entry(context_, std::move(item), [this, card] { start(card); }));
  }
  return entries;
}

MenuEntries OnlineSection::options(int card) {
  const Translator& tr = context_.tr;
  const std::string name = online_name(context_);
  MenuEntries entries{{{.label = tr("Your name"), .value = name},
                       [this, name] { dialogs_.ask(name_request(context_, name)); }}};
  if (card == making) {
    const std::string url = server();
    entries.push_back(
        {{.label = tr("Server"),
          .value =
              url.empty() ? "—" : url.substr(url.find("://") == std::string::npos ? 0 : url.find("://") + 3)},
         [this] { ask_for_server([] {}); }});
  }
  entries.push_back(start_entry(tr("Start"), [this, card] { start(card); }));
  return entries;
}

std::vector<view::Block> OnlineSection::summary(int card) const {
  return {view::Note{context_.tr(ways_in.at(card).note)}};
}

}  // namespace

std::unique_ptr<HomeSection> online_section(Context& context, DialogStack& dialogs) {
  return std::make_unique<OnlineSection>(context, dialogs);
}

}  // namespace minowell
