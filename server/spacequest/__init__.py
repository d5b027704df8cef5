"""Space Quest: a facilitator server for a live summer-camp war game."""
