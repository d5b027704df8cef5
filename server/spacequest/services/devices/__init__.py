"""Getting devices into their seats."""
