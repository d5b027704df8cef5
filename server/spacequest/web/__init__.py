"""The server: rooms, sockets, seats and pages."""
