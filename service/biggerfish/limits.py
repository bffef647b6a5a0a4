"""How much of everything is accepted. docs/api.md lists these for users."""

REQUEST_BYTES = 4 * 1024 * 1024
RESTORE_BYTES = 256 * 1024 * 1024
# Under a request's limit, so that whatever is read can be sent back.
DOCUMENT_BYTES = 3 * 1024 * 1024
EVENT_BYTES = 32 * 1024 * 1024

TABLES = 500
DUNGEONS = 500
ROWS = 1_000
ROOMS = 10_000
PARTIES = 500
TOKENS = 1_000
ITEMS = 100
# Lists that the service itself adds to, such as a haul. Past this it lets the oldest go.
TALLY = 10_000
TALLY_CHARACTERS = 250_000

NAME = 200
TEXT = 2_000
NOTES = 20_000
COUNT = 100_000

DICE = 100
FACES = 1_000
TABLE_DICE = 10
TABLE_RESULTS = 1_000

PAGE = 1_000
UNDOABLE_EVENTS = 200
