"""Twists and modules, one file or folder each. None imports another."""
