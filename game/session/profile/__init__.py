"""The player's own files: settings, the library of saves and error reports."""
