"""Commands, events, prompts, views and history. Pure, and knows no rule of the game."""
