"""One function for each thing a referee does: read the world, apply the rules, put it back."""
