"""A turn's invasions, from the secret order to the changing of the flag."""
