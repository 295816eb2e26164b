"""What the solo opponents have in common."""
