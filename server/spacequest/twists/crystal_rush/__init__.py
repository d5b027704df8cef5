"""Crystal Rush: every team mines a planet that is about to explode, and decides when to run."""
