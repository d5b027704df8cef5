"""Saved games: one SQLite file each, in the data folder."""
