"""One screen a file. A scene asks the shell for another by its file's name, and never imports it."""
