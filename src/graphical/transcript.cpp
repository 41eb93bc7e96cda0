#include "graphical/transcript.hpp"

#include <fmt/ranges.h>

namespace minowell::graphical {
namespace {

using Kind = Transcript::Line::Kind;

/// Joins the parts that are not empty.
std::string phrase(std::vector<std::string> parts, std::string_view between = ", ") {
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, between));
}

/// Joins the parts that are not empty, each with one full stop after it, so that a screen reader pauses.
std::string sentences(std::vector<std::string> parts) {
  for (std::string& part : parts) {
    if (part.ends_with('.')) part.pop_back();
  }
  return phrase(std::move(parts), ". ");
}

struct Writer {
  Transcript& transcript;

  void add(Kind kind, std::string text, std::optional<Click> click = {}) const {
    if (!text.empty()) transcript.lines.push_back({kind, std::move(text), click});
  }
  void add_title(const std::string& title, const std::string& text) const {
    transcript.title = sentences({title, text});
    add(Kind::heading, title);
    add(Kind::text, text);
  }

  void operator()(const view::Menu& menu) const {
    for (int index = 0; const view::Item& item : menu.items) {
      const std::string text = phrase({item.label, item.detail, item.value, phrase(item.keys)});
      if (menu.active && index == menu.focus) transcript.focus = text;
      add(Kind::heading, item.heading);
      add(Kind::button, text, Click{menu.id, index});
      if (item.adjustable) {
        add(Kind::button, item.label + " −", Click{menu.id, index, -1});
        add(Kind::button, item.label + " +", Click{menu.id, index, 1});
      }
      ++index;
    }
  }
  void operator()(const view::Headline& headline) const {
    add(Kind::text, phrase({headline.label, headline.value, headline.badge, headline.detail}));
  }
  void operator()(const view::Figures& row) const {
    for (const view::Figure& figure : row.figures) add(Kind::text, phrase({figure.label, figure.value}));
  }
  void operator()(const view::Table& table) const {
    for (const std::vector<std::string>& row : table.rows) add(Kind::text, phrase(row));
  }
  void operator()(const view::HeadToHead& compared) const {
    for (const auto& [label, values, share] : compared.lines)
      add(Kind::text, phrase({label, compared.names[0], values[0], compared.names[1], values[1]}));
  }
  void operator()(const view::Chart& chart) const {
    add(Kind::text, phrase({chart.title, chart.points.empty() ? chart.placeholder : chart.remark}));
    (*this)(chart.table);
  }
  void operator()(const view::Note& note) const { add(Kind::text, note.text); }
  void operator()(const view::Progress& progress) const { add(Kind::text, progress.text); }
  void operator()(const view::Prompt& prompt) const {
    const std::string text = phrase({prompt.label, phrase(prompt.keys, " ")});
    add(prompt.on_click ? Kind::button : Kind::text, text,
        prompt.on_click ? std::optional(Click::on_prompt(*prompt.on_click)) : std::nullopt);
  }
  void operator()(const std::vector<view::Block>& blocks) const {
    for (const view::Block& block : blocks) std::visit(*this, block);
  }

  void operator()(const view::Page& page) const {
    add_title(page.title, page.subtitle);
    if (page.side) (*this)(*page.side);
    (*this)(page.main);
    (*this)(page.aside);
    if (const auto* const headline =
            page.main.empty() ? nullptr : std::get_if<view::Headline>(&page.main.front()))
      transcript.title =
          sentences({transcript.title, phrase({headline->label, headline->value, headline->badge})});
  }
  void operator()(const view::Study& study) const {
    const view::Remark& remark = study.remark;
    add_title(study.title, study.subtitle);
    const std::string text =
        sentences({remark.label, remark.badge, remark.title, remark.text, remark.advice});
    add(Kind::text, text);
    (*this)(study.blocks);
    transcript.focus = text;
  }
  void operator()(const view::Inside& inside) const { add_title(inside.title, inside.subtitle); }
  void operator()(const view::Stage& stage) const {
    for (const view::Tool& tool : stage.tools) (*this)(tool.prompt);
    for (const view::Prompt& prompt : guide_panel_of(stage)) (*this)(prompt);
  }
  void operator()(const view::Dialog& dialog) const {
    add_title(dialog.title, dialog.text);
    (*this)(dialog.table);
    (*this)(dialog.menu);
    for (const view::Prompt& prompt : dialog.keys) (*this)(view::Prompt{prompt.keys, prompt.label});
  }
  /// Pictures, and the boards of a match, have no words.
  void operator()(const auto& /*picture*/) const {}
};

}  // namespace

Transcript Transcript::of(const view::View& view) {
  Transcript transcript{.alert = phrase({view.notice, view.toast}, " ")};
  const Writer write{transcript};
  if (view.dialog) {
    write(*view.dialog);
  } else {
    std::visit(write, view.body);
    if (view.timeline) write.add_title(view.timeline->title, view.timeline->state);
    write.add(Kind::text, view.caption);
  }
  for (const view::Prompt& prompt : view.dialog ? view.prompts : prompts_of(view)) write(prompt);
  if (!view.touch) return transcript;
  for (const view::Touch::Button& button : view.touch->buttons)
    write.add(Kind::button, button.label, Click::on_prompt(button.key));
  return transcript;
}

}  // namespace minowell::graphical
