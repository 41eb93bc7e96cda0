<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.minowell.minowell</id>
  <name>minowell</name>
  <summary>Falling-block games, old and new</summary>
  <summary xml:lang="zh">下落式方块游戏，从经典到现代</summary>
  <summary xml:lang="vi">Trò chơi xếp khối rơi, xưa và nay</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>Five games from programming course books, the 1989 console game, and the game as it is played today, in a window or in a terminal.</p>
    <p xml:lang="zh">编程教材里的五个作品、1989 年的主机游戏，以及当今的现代玩法。可以在窗口里玩，也可以在终端里玩。</p>
    <p xml:lang="vi">Năm trò chơi trong sách dạy lập trình, bản máy điện tử năm 1989 và lối chơi ngày nay, trong cửa sổ đồ họa hoặc cửa sổ lệnh.</p>
    <p>Every game is kept, with its replay. A bot is an opponent at five levels, gives hints and reviews your games.</p>
    <p xml:lang="zh">每一局连同回放都会自动保存。电脑有五个等级可供对战，还能给出提示和复盘。</p>
    <p xml:lang="vi">Mọi ván đều được lưu cùng bản xem lại. Máy là đối thủ ở năm cấp độ, biết gợi ý và nhận xét ván chơi của bạn.</p>
  </description>
  <launchable type="desktop-id">minowell.desktop</launchable>
  <provides>
    <binary>minowell</binary>
    <mediatype>application/x-minowell-replay</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">456</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>vi</lang>
    <lang>zh</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
