"""The LOOP in the window."""
