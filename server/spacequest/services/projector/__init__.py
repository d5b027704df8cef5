"""The projector's sound, pictures and suspense."""
