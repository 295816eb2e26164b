# The dialog that the app shows when it has to stop and has no terminal.

fatal:
  title: Anachrony не может продолжить работу
  logged: Это сообщение записано и в {file}
