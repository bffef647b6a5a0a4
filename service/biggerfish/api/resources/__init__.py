"""One module a resource: its schemas, then its routes."""
