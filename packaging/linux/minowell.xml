<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minowell-replay">
    <comment>minowell replay</comment>
    <comment xml:lang="zh">minowell 回放</comment>
    <comment xml:lang="vi">Bản xem lại minowell</comment>
    <icon name="minowell"/>
    <magic>
      <match type="string" offset="0" value="MWREPLAY"/>
    </magic>
    <glob pattern="*.mwr"/>
  </mime-type>
</mime-info>
