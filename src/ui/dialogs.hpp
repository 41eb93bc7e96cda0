#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "ui/key_guide.hpp"
#include "ui/menu.hpp"

// Dialogs are modal boxes over a screen, which ask a question, take a line of text or show a message.
namespace minowell {

/// A question is a dialog with a menu of answers.
struct Question {
  std::string title;
  std::string text{};
  MenuEntries answers{};
  view::Table table{};
  std::vector<view::Prompt> keys{};
  /// Esc calls this. If it is empty, Esc just closes the question.
  std::function<void()> cancel{};
};

/// A text request is a dialog in which the player types one line.
struct TextRequest {
  std::string title;
  std::string help;
  /// The field starts with this text.
  std::string text;
  /// The text is passed through `tidy` after each change, so that the field never holds anything unusable.
  std::function<std::string(const std::string&)> tidy;
  std::function<void(const std::string&)> accept;
};

/// A `DialogStack` holds the dialogs that are open over one screen. The top one is shown, and gets the input.
class DialogStack {
 public:
  /// Opens a question. It is rebuilt for each frame and each input, so it follows any change of state or
  /// language. The cursor starts on the answer with the index `focus`.
  void ask(std::function<Question()> question, int focus = 0);
  void ask(TextRequest request);
  /// Opens a message, which any key or click closes.
  void tell(std::string title, std::string text);

  bool open() const { return !dialogs_.empty(); }
  /// Returns whether the only open dialog is a question, such as a screen's menu.
  bool only_asks() const {
    return dialogs_.size() == 1 && std::holds_alternative<OpenQuestion>(*dialogs_.front());
  }
  bool takes_text() const { return open() && std::holds_alternative<OpenField>(*dialogs_.back()); }
  void close_all() { dialogs_.clear(); }
  /// Returns an action for an answer, which closes all dialogs and then does `work`.
  std::function<void()> closing(std::function<void()> work = [] {});

  // A screen passes its input to these functions while a dialog is open. A result of true means that the
  // dialog used the input.
  bool on_key(const KeyInput& input);
  void on_click(const Click& click);
  bool on_text(const Text& text);

  /// Puts the top dialog and its prompts over the view, if a dialog is open.
  void show_over(view::View& view, const KeyGuide& guide) const;

 private:
  struct OpenQuestion {
    std::function<Question()> make;
    MenuCursor cursor;
  };
  struct OpenField {
    TextRequest request;
    /// An input method is still composing this text.
    std::string composition{};
  };
  struct Message {
    std::string title;
    std::string text;
  };
  using Dialog = std::variant<OpenQuestion, OpenField, Message>;

  bool on_key(OpenQuestion& open_question, const KeyInput& input);
  bool on_key(OpenField& field, const KeyInput& input);
  bool on_key(Message& message, const KeyInput& input);

  /// The pointers are shared so that a dialog can close itself while it is handling an input.
  std::vector<std::shared_ptr<Dialog>> dialogs_;
};

/// Asks whether something should be discarded. The dialogs must outlive the question.
Question discard_question(const Translator& tr, DialogStack& dialogs, std::string question, std::string name,
                          std::function<void()> discard);

/// Tidies the name that a player types for something of their own.
std::string tidy_name(const std::string& text);

}  // namespace minowell
