"""The computer agent."""
