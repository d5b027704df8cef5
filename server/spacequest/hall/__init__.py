"""The overseer's controls that are part of the game's state. Pure, and knows no twist."""
