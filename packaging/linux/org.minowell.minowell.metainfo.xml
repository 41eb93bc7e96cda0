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
    <p xml:lang="zh">俄罗斯方块游戏，包含当今的主流规则、1989 年的主机版，以及来自五篇编程教程的游戏。可以在窗口里玩，也可以在终端里玩。</p>
    <p xml:lang="vi">Trò chơi xếp gạch, gồm luật phổ biến hiện nay, bản console năm 1989 và các trò chơi từ năm bài hướng dẫn lập trình. Chơi được trong cửa sổ đồ họa hoặc trong terminal.</p>
    <p>The tutorials teach how to write this game in C or C++. Tower comes from one for EasyX, Pivot from one for the Windows console, Paper from one for MFC, Morph from one that keeps every piece in a single table, and DOS from one for text mode.</p>
    <p xml:lang="zh">这些教程讲的是如何用 C 或 C++ 编写这个游戏。“高塔”来自 EasyX 教程，“支点”来自 Windows 控制台教程，“白纸”来自 MFC 教程，“变形”来自用一张表存所有方块的教程，“DOS”来自文本模式的教程。</p>
    <p xml:lang="vi">Các bài hướng dẫn này dạy cách viết trò chơi bằng C hoặc C++. Tháp đến từ bài cho EasyX, Trục xoay từ bài cho console Windows, Giấy từ bài cho MFC, Biến hình từ bài dùng một bảng cho mọi khối, và DOS từ bài cho chế độ văn bản.</p>
    <p>The Inside view stops the clock and shows how a game works, one step at a time: the board as an array, each attempt of a rotation, and each row of a line clear.</p>
    <p xml:lang="zh">“透视”会暂停时钟，一步一步地展示游戏的原理：存放场地的数组、旋转时的每次尝试，以及消行时对每一行的处理。</p>
    <p xml:lang="vi">Màn hình “Bên trong” dừng đồng hồ và cho thấy từng bước trò chơi hoạt động: bảng dưới dạng mảng, từng lần thử khi xoay, và từng hàng khi xóa hàng.</p>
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
    <display_length compare="ge">360</display_length>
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
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
