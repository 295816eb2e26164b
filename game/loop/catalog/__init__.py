"""The LOOP's components, and the words that its cards are declared in."""
