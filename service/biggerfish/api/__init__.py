"""The HTTP interface: routes, their schemas, tokens and errors. No game logic."""
