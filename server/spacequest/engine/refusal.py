class Refusal(Exception):
    """A request that changes nothing. Its text says why, in words a child understands."""
