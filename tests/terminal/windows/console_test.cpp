// These tests use the real console: they put input into its queue, and read its screen back.
#include "terminal/console.hpp"

#include <gtest/gtest.h>

#include "platform/windows/win32.hpp"
#include "support/console_events.hpp"

namespace minowell::test {
namespace {

win32::Handle open_device(const wchar_t* name) {
  return win32::Handle(CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                   nullptr, OPEN_EXISTING, 0, nullptr));
}

/// The tests' own output goes on to where it went, as the C library keeps its handles.
class InAConsole : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    FreeConsole();
    ASSERT_TRUE(AllocConsole());
  }

  InAConsole() {
    SetStdHandle(STD_INPUT_HANDLE, input.get());
    SetStdHandle(STD_OUTPUT_HANDLE, shells_screen.get());
  }

  std::string hears(const INPUT_RECORD& record, terminal::Console& console) const {
    DWORD written = 0;
    WriteConsoleInputW(input.get(), &record, 1, &written);
    return described(console.wait(std::chrono::seconds{15}).events);
  }

  static INPUT_RECORD key(WORD code, bool down) {
    INPUT_RECORD record{KEY_EVENT};
    record.Event.KeyEvent = {.bKeyDown = down ? TRUE : FALSE, .wRepeatCount = 1, .wVirtualKeyCode = code};
    return record;
  }

  static std::string text_on_show(COORD at, DWORD length) {
    std::wstring text(length, L'\0');
    ReadConsoleOutputCharacterW(open_device(L"CONOUT$").get(), text.data(), length, at, &length);
    return win32::narrow(text.substr(0, length));
  }

  win32::Handle input = open_device(L"CONIN$");
  win32::Handle shells_screen = open_device(L"CONOUT$");
};

TEST_F(InAConsole, KeysGoDownAndUpAndClicksAndFocusAreHeard) {
  const auto console = terminal::Console::open();
  console->measure();
  EXPECT_EQ(hears(key(VK_LEFT, true), *console), "+Left");
  EXPECT_EQ(described(console->wait(std::chrono::milliseconds{1}).events), "");
  EXPECT_EQ(hears(key(VK_LEFT, false), *console), "-Left");
  INPUT_RECORD click{MOUSE_EVENT};
  click.Event.MouseEvent = {{7, 3}, FROM_LEFT_1ST_BUTTON_PRESSED};
  EXPECT_EQ(hears(click, *console), "click(7,3)");
  EXPECT_EQ(hears({FOCUS_EVENT}, *console), "unfocused");
}

TEST_F(InAConsole, AGridIsShownAndTheShellGetsItsScreenAndModeBack) {
  DWORD mode = 0;
  GetConsoleMode(input.get(), &mode);
  const DWORD shells_mode = mode;
  {
    const auto console = terminal::Console::open();
    const Cell size = console->measure();
    terminal::Grid grid(size.x, size.y, console->capabilities());
    grid.text({4, 2, 20, 1}, "Tiếng Việt", {});
    console->show(grid);
    EXPECT_EQ(text_on_show({4, 2}, 10), "Tiếng Việt");
  }
  EXPECT_EQ(text_on_show({4, 2}, 10), std::string(10, ' '));
  GetConsoleMode(input.get(), &mode);
  EXPECT_EQ(mode, shells_mode);
}

}  // namespace
}  // namespace minowell::test
