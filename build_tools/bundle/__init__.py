"""Builds and checks the app that needs no Python."""
