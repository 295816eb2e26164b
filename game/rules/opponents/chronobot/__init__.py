"""The solo opponent, which follows its own simpler rules."""
