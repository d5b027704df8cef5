"""Bots: a player that answers from its prompts, over a socket or in the same process."""
