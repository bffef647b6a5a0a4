"""The game: frozen dataclasses, and pure functions that take a cup of dice."""
