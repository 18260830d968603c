<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tumblegrid-replay">
    <comment>Tumblegrid replay</comment>
    <icon name="tumblegrid"/>
    <glob pattern="*.tumble"/>
    <magic>
      <match type="string" offset="0" value="tumblegrid-replay "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-tumblegrid-jigsaw">
    <comment>Tumblegrid jigsaw</comment>
    <icon name="tumblegrid"/>
    <glob pattern="*.tumblejig"/>
    <magic>
      <match type="string" offset="0" value="tumblejig\n"/>
    </magic>
  </mime-type>
</mime-info>
