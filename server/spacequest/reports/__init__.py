"""Print packs, the story of the war, and exports."""
