"""Tables and dungeons of any size, generated from a seed."""

import csv
import io
import random

from biggerfish.rules import bestiary

KINDS = "Ashen Bog Copper Dusk Ember Frost Glass Hollow Iron Jade Moss Night Pale Rust Salt Thorn".split()  # noqa: SIM905
WORDS = "damp cold broken carved dark stone arch pillar niche altar chain dust moss drain stair".split()  # noqa: SIM905


def creatures(rows):
    """A tenth are in the bestiary, and the rest are known only by their head nouns."""
    chance = random.Random(rows)
    known = [beast.name for beast in bestiary.search(None, None, "dungeon")]
    invented = [f"{kind} {name}" for kind in KINDS for name in known]
    names = chance.sample(known, rows // 10) + chance.sample(invented, rows - rows // 10)
    return chance.sample(names, rows)


def table(rows):
    entries = [{"low": low, "name": name, "number": "2d4"} for low, name in enumerate(creatures(rows), 1)]
    return {"name": "Wilds", "dice": f"1d{rows}", "entries": entries}


def table_file(rows):
    lines = (f"| {low} | 2d4 {name} |\n" for low, name in enumerate(creatures(rows), 1))
    return f"| d{rows} | Encounter |\n|---|---|\n{''.join(lines)}"


def rooms(count, names):
    """Branching passages, a hundred rooms a level. A third are cleared, and a third are lairs."""
    chance = random.Random(count)

    def room(number):
        kind = number % 3
        return {
            "key": str(number),
            "level": number // 100 + 1,
            "notes": " ".join(chance.choices(WORDS, k=20)),
            "exits": [str(max(1, number - chance.randint(1, 6)))],
            "explored": kind == 0,
            "monsters": [{"name": chance.choice(names), "count": chance.randint(1, 8)}] * (kind == 1),
            "treasure": [{"description": f"{chance.randint(1, 99)}0 sp"}] * (kind == 1),
        }

    return [room(number) for number in range(1, count + 1)]


def rooms_file(keyed):
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Room", "Level", "Notes", "Exits", "Monsters"])
    for room in keyed:
        monsters = "".join(f"{group['count']} {group['name']}" for group in room["monsters"])
        writer.writerow([room["key"], room["level"], room["notes"], room["exits"][0], monsters])
    return text.getvalue()
