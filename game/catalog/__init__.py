"""Anachrony's components, read from the data files into frozen, typed definitions."""
