# The dialog that the app shows when it has to stop and has no terminal.

fatal:
  title: Anachrony nie może dalej działać
  logged: Ten komunikat jest też w pliku {file}
