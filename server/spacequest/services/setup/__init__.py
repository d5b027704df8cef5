"""For the host: starting games, and the saved ones."""
