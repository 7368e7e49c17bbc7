<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="font/x-total-annihilation">
    <comment>Total Annihilation font</comment>
    <generic-icon name="font-x-generic"/>
    <!-- The format has no magic number, and other formats use this extension. -->
    <glob pattern="*.fnt" weight="10"/>
  </mime-type>
</mime-info>
