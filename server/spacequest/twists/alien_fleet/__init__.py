"""The alien fleet: teams fund a counter-force that is rigged to lose, and the accelerator is destroyed."""
