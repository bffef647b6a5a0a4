"""The one reader, which turns any format's cells into ranges, counts and names."""
