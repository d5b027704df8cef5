"""For the overseer: undo, previews, printing and the story."""
