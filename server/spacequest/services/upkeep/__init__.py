"""What the server does for a room unasked."""
