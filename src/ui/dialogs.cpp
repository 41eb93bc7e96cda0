#include "ui/dialogs.hpp"

#include <cassert>

#include "base/text.hpp"

namespace minowell {
namespace {

/// No screen gives this id to a menu of its own, so a click on the screen behind is never taken for an
/// answer.
constexpr int answers_menu = 100;

}  // namespace

void DialogStack::ask(std::function<Question()> question, int focus) {
  MenuCursor cursor(answers_menu);
  cursor.move_to(focus);
  dialogs_.push_back(std::make_shared<Dialog>(OpenQuestion{std::move(question), cursor}));
}

void DialogStack::ask(TextRequest request) {
  dialogs_.push_back(std::make_shared<Dialog>(OpenField{std::move(request)}));
}

void DialogStack::tell(std::string title, std::string text) {
  dialogs_.push_back(std::make_shared<Dialog>(Message{std::move(title), std::move(text)}));
}

std::function<void()> DialogStack::closing(std::function<void()> work) {
  return [this, work = std::move(work)] {
    close_all();
    work();
  };
}

bool DialogStack::on_key(const KeyInput& input) {
  assert(open());
  const std::shared_ptr<Dialog> top = dialogs_.back();
  return std::visit([&, this](auto& dialog) { return this->on_key(dialog, input); }, *top);
}

bool DialogStack::on_key(OpenQuestion& open_question, const KeyInput& input) {
  const Question question = open_question.make();
  if (open_question.cursor.on_key(input, question.answers)) return true;
  if (!input.goes_back()) return false;
  if (question.cancel) {
    question.cancel();
  } else {
    dialogs_.pop_back();
  }
  return true;
}

bool DialogStack::on_key(OpenField& field, const KeyInput& input) {
  // While an input method (IME) is composing, Enter, Esc and Backspace belong to it.
  if (input.stroke == Stroke::release || !field.composition.empty()) return true;
  std::string& text = field.request.text;
  if (const Key key = input.menu_key(); input.is_new_press() && (key == "Enter" || key == "Esc")) {
    dialogs_.pop_back();
    if (key == "Enter") field.request.accept(text);
  } else if (input.with_ctrl && input.key == "U") {
    text.clear();
  } else if (input.key == "Backspace" && !text.empty()) {
    const std::u32string points = code_points(text);
    text = utf8_of(points.substr(0, points.size() - 1));
  } else if (!input.text.empty()) {
    on_text({input.text});
  }
  return true;
}

bool DialogStack::on_key(Message& /*message*/, const KeyInput& input) {
  if (input.is_new_press()) dialogs_.pop_back();
  return true;
}

void DialogStack::on_click(const Click& click) {
  assert(open());
  const std::shared_ptr<Dialog> top = dialogs_.back();
  if (auto* const question = std::get_if<OpenQuestion>(top.get())) {
    question->cursor.on_click(click, question->make().answers);
  } else if (std::holds_alternative<Message>(*top)) {
    dialogs_.pop_back();
  }
}

bool DialogStack::on_text(const Text& text) {
  auto* const field = open() ? std::get_if<OpenField>(dialogs_.back().get()) : nullptr;
  if (field == nullptr) return false;
  field->composition = text.composing ? printable(text.utf8) : "";
  if (!text.composing)
    field->request.text = field->request.tidy((text.replaces ? "" : field->request.text) + text.utf8);
  return true;
}

void DialogStack::show_over(view::View& view, const KeyGuide& guide) const {
  if (!open()) return;
  const Dialog& top = *dialogs_.back();
  if (const auto* const open_question = std::get_if<OpenQuestion>(&top)) {
    const Question question = open_question->make();
    view.dialog = {.title = question.title,
                   .text = question.text,
                   .menu = open_question->cursor.view(question.answers),
                   .table = question.table,
                   .keys = question.keys};
    view.prompts = guide.menu();
  } else if (const auto* const field = std::get_if<OpenField>(&top)) {
    view.dialog = {.title = field->request.title,
                   .text = field->request.help,
                   .field = field->request.text,
                   .composition = field->composition};
    view.prompts = {guide.confirm(), guide.back()};
  } else {
    view.dialog = {.title = std::get<Message>(top).title, .text = std::get<Message>(top).text};
    view.prompts = {guide.back()};
  }
}

Question discard_question(const Translator& tr, DialogStack& dialogs, std::string question, std::string name,
                          std::function<void()> discard) {
  // "Keep it" comes first, so that pressing Enter out of habit loses nothing.
  return {std::move(question),
          std::move(name),
          {{{tr("Keep it")}, dialogs.closing()},
           {{.label = tr("Discard"), .tone = view::Tone::bad}, dialogs.closing(std::move(discard))}}};
}

std::string tidy_name(const std::string& text) {
  constexpr std::size_t longest = 40;
  return printable_prefix(text, longest);
}

}  // namespace minowell
