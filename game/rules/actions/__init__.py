"""What Workers and Free Actions do."""
