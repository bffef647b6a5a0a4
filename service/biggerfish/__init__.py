"""Bigger Fish keeps a tabletop RPG world alive, so that the referee need not."""
