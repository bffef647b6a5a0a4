"""The English that the reader knows, apart from the bestiary."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NUMBERS = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
    "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16,
    "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "a pair of": 2, "pair of": 2, "a couple of": 2,
    "a trio of": 3, "half a dozen": 6, "a dozen": 12, "a score of": 20, "a hundred": 100,
}  # fmt: skip

# A number before one of these measures something, and counts no creatures.
UNITS = _words("""
    hp hd ac xp cr str dex con int wis wil cha armor armour damage dmg hit hits point points morale
    cp sp ep gp pp coin coins gem gems piece pieces ration rations percent chance times more
    ft foot feet yard yards mile miles meter meters metre metres inch inches hex hexes lb lbs pounds
    round rounds turn turns minute minutes hour hours day days week weeks month months year years
""")
METALS = _words("copper silver electrum gold platinum")

# A name ends before one of these.
LITTLE_WORDS = _words("""
    a an the and or but nor plus vs with without in into inside on onto at to from for by near under over
    above below behind beneath beside between among around across along through toward towards up down out off
    who whose which that where when while if as than is are was were has have had can may might must
    it its they their them he his she her you your we there here this these those not no
    asleep awake alone aloft ahead nearby overhead led
""")

# "A pack of wolves" is wolves. A swarm is left out, since many games make it one monster.
BANDS = _words("pack herd flock band gang troop tribe patrol horde mob squad warband caravan")
GATHERINGS = BANDS | _words("""
    group pride school colony family party company team nest brood clutch pod flight murder cloud
""")

# What a creature leaves behind is not the creature.
TRACES = _words("""
    track footprint print trail spoor dropping sign trace corpse carcass body bone remain skull grave
    rumor rumour sound noise howl howling roar roaring smell stench tale
""")

# These are no creatures, even when they are counted.
THINGS = _words("""
    potion scroll torch arrow stone boulder barrel crate chest wagon cart tent hut bridge door grave footprint
""")

# Short rows that name no creature.
HAPPENINGS = TRACES | _words("""
    event encounter weather storm thunderstorm sandstorm snowstorm blizzard rain downpour hail snow fog mist
    wind gale lightning heatwave flood wildfire fire earthquake tremor quake eruption avalanche rockfall
    rockslide landslide mudslide collapse cave-in sinkhole quicksand hazard obstacle trap pit ambush
    camp campsite ruin shrine landmark discovery treasure omen clue lost delay mishap special
    quiet silence calm empty choice table subtable result
""")

# Dice in brackets after one of these are its damage.
WEAPONS = _words("""
    sword shortsword longsword dagger knife axe spear club mace hammer bow crossbow sling staff lance
    bite claw talon tusk horn sting fang tail fist attack damage
""")

# A number after one of these says which, not how many.
LABELS = _words("level lvl table type area room page p tier rank class mk no cr hd hp ac")
