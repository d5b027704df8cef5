"""Stickers: on the planets' cards, and earned but not yet placed."""
