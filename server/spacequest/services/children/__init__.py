"""The children's names and photos."""
