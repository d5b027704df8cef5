"""The asteroid: teams vote each other off it, and those left share its stickers."""
