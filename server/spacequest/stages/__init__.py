"""The running order: turns, steps, script lines and the schedule. Pure, and knows no planet or sticker."""
