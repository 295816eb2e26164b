"""What the evaluation counts in a seat's position. Counts are whole numbers, so that every machine agrees."""
