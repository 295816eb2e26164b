key_names:
  undo: {pc: Ctrl+Z, mac: Cmd+Z}
  redo: {pc: Ctrl+Y, mac: Shift+Cmd+Z}
  list: {pc: F1, mac: Cmd+K}
  explain: {pc: F2, mac: Cmd+I}
  mute: {pc: F10, mac: Shift+Cmd+M}
  full_screen: {pc: F11, mac: Option+Return}
  quit: {pc: Ctrl+Q, mac: Cmd+Q}
  enter: {pc: Enter, mac: Return}
  backspace: {pc: Backspace, mac: Delete}
  page_up: {pc: Page Up, mac: Fn+위}
  page_down: {pc: Page Down, mac: Fn+아래}
  home: {pc: Home, mac: Fn+왼쪽}
  end: {pc: End, mac: Fn+오른쪽}
