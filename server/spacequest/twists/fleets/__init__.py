"""Starships, and the two games that fight with them: the twist `fleet-battle` and the module `fleet-campaign`."""
