"""The module: fleets that stay on the map all game, and fight for planets in place of card invasions."""
