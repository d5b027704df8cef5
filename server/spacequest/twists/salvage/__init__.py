"""Warp Drive Salvage: pilots fly hex sectors to find the six pieces of a warp drive."""
