"""Selling materials and buying builds."""
