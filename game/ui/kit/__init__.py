"""A small scene toolkit. It knows nothing of Anachrony."""
