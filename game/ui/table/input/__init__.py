"""What the pointer and the keys mean at the table."""
