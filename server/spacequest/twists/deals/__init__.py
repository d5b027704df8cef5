"""Diplomacy: teams bargain face to face, and the screen seals the deal."""
