<?xml version="1.0" encoding="UTF-8"?>
<!-- A window manager only to give the game the whole screen and the focus. It binds no key and no mouse button. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus>
    <focusNew>yes</focusNew>
  </focus>
  <desktops>
    <number>1</number>
  </desktops>
  <keyboard />
  <mouse />
  <applications>
    <application class="*">
      <decor>no</decor>
      <focus>yes</focus>
    </application>
  </applications>
</openbox_config>
