"""What lives outside a game's history, by who uses it."""
