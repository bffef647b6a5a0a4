"""Referees' files, in and out."""
