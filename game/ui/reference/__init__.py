"""The rules reference: its pages, made from a game's own catalog, and the parts that draw them."""
