"""The twist: three rounds of battle over a drifting wreck, with no planet at risk."""
