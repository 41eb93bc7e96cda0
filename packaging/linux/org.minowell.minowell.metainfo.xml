<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.minowell.minowell</id>
  <name>minowell</name>
  <summary>Falling-block games, old and new</summary>
  <summary xml:lang="zh">下落式方块游戏，从经典到现代</summary>
  <summary xml:lang="vi">Trò chơi xếp gạch, xưa và nay</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>A falling-block game for a window or a terminal. It plays the modern game, the 1989 console game, and the games from five programming tutorials.</p>
    <p xml:lang="zh">包含当今的主流规则、1989 年的主机版，以及来自五篇编程教程的游戏。可以在窗口里玩，也可以在终端里玩。</p>
    <p xml:lang="vi">Gồm luật phổ biến hiện nay, bản console năm 1989 và các trò chơi từ năm bài hướng dẫn lập trình. Chơi được trong cửa sổ đồ họa hoặc trong terminal.</p>
    <p>Games are saved automatically, with their replays. A built-in bot plays against you at five levels, gives hints and reviews your games.</p>
    <p xml:lang="zh">每一局连同回放都会自动保存。电脑有五个等级可供对战，还能给出提示和复盘。</p>
    <p xml:lang="vi">Mọi ván đều được lưu cùng bản xem lại. Máy là đối thủ ở năm cấp độ, biết gợi ý và phân tích ván chơi của bạn.</p>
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
