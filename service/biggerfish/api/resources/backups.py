"""A whole campaign, out to a file and back."""

from biggerfish.api.routing import Routes

routes = Routes("backups", "A backup holds the world and the journal, and no tokens.")
