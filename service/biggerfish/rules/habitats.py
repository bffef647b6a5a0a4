"""Where a table is set, going by its title and its creatures."""

from collections.abc import Iterable
from fractions import Fraction

from biggerfish.rules import bestiary, names
from biggerfish.rules.tables import Entry, Habitat

_PLACES: dict[Habitat, str] = {
    "forest": "forest wood woodland grove weald taiga",
    "grassland": "grassland plain prairie steppe savanna savannah meadow farmland",
    "hills": "hill foothill highland moor",
    "mountains": "mountain peak crag alpine",
    "swamp": "swamp marsh bog fen mire wetland bayou",
    "desert": "desert dune badland",
    "arctic": "arctic tundra glacier polar",
    "jungle": "jungle rainforest",
    "water": "water sea ocean lake river reef underwater",
    "dungeon": "dungeon cave cavern crypt tomb catacomb barrow mine sewer underground",
    "town": "town city village street urban",
}


def likeliest(title: str, entries: Iterable[Entry]) -> Habitat | None:
    """The habitat where most of the creatures live, among those that the title names if it names any."""
    words = set(names.key(title).split())
    named = [habitat for habitat, places in _PLACES.items() if not words.isdisjoint(places.split())]
    beasts = list(filter(None, (bestiary.resembling(entry.name) for entry in entries if entry.alive)))

    def evidence(habitat: Habitat) -> Fraction:
        # A camel says more about where we are than a rat does.
        ranges = [len(beast.habitats) for beast in beasts if habitat in beast.habitats]
        return sum((1 + Fraction(1, habitats) for habitats in ranges), Fraction())

    return max(named or _PLACES, key=evidence) if named or beasts else None
