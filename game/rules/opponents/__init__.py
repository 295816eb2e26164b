"""The solo opponents, one package each."""
