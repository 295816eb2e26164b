"""The program's version. The package, the app and its archive all take it from here."""

VERSION = "0.2.0"
