# The dialog that the app shows when it has to stop and has no terminal.

fatal:
  title: Anachrony cannot continue
  logged: This message is also in {file}
