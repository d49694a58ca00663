"""The heist tables, and how a heist is rolled and put into words."""

from __future__ import annotations

from typing import TYPE_CHECKING, NotRequired, TypedDict

from capers.rules.chance import pick

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from capers.rules.chance import Chance

    Heist = dict[str, "Line"]
    Tables = Mapping[str, Sequence[tuple[str, str]]]


class Line(TypedDict):
    """Either one entry id for each of the line's tables, or the GM's `own` words."""

    ids: list[str]
    own: str
    # The author's entry whose drawing stands for words that have none.
    picture: NotRequired[str]


# (id, label) in die order. The page plays from content/packs/original.json; this package must
# import with no data files, so it has a copy, which a test keeps the same.
TABLES = {
    "owner": (
        ("loathsome", "Loathsome towards capybaras"),
        ("paranoid", "Paranoid and hyper-vigilant"),
        ("sly", "Sly and cunning"),
        ("crazy", "Crazy and unpredictable"),
        ("rich", "Rich beyond compare"),
        ("charming", "Devastatingly charming, but untrustworthy"),
    ),
    "mood": (
        ("abandoned", "Abandoned"),
        ("tranquil", "Tranquil"),
        ("dangerous", "Dangerous"),
        ("creepy", "Creepy"),
        ("lavish", "Lavish"),
        ("mystical", "Mystical"),
    ),
    "place": (
        ("water_park", "Water park"),
        ("zoo", "Children’s zoo"),
        ("village", "Fishing village"),
        ("hideout", "Wizard’s hideout"),
        ("jungle_base", "Jungle base"),
        ("office", "Office compound"),
    ),
    "guard": (
        ("armed_guards", "Armed guards"),
        ("sharks", "Sharks"),
        ("lasers", "Lasers"),
        ("nanomachines", "Nanomachines"),
        ("llamas", "Llamas"),
        ("magical_girls", "Magical girls"),
    ),
    "twist": (
        ("expected", "The owner has known from the start that the crew is coming!"),
        ("second_location", "The Awesome Lemon is really stashed somewhere else altogether!"),
        ("princess", "A capybara princess is being held captive on the premises!"),
        ("poison_gas", "Little by little, the place is filling with poison gas!"),
        ("two_lemons", "The one and only Awesome Lemon? Make that TWO Awesome Lemons!"),
        ("orphanage", "It turns out that everybody grew up in the same orphanage!"),
    ),
}

# Read aloud during play, the labels of these two would cost a Nihilist the game.
ALOUD = {
    "loathsome": "Loathsome towards your kind",
    "princess": "A princess of your own kind is being held captive on the premises!",
}

LINE_TABLES = {
    "owner": ("owner",),
    "location": ("mood", "place"),
    "guards": ("guard", "guard"),
    "twist": ("twist",),
    "true_location": ("mood", "place"),
}
PUBLIC_LINES = ("owner", "location", "guards")
SECRET_LINES = ("twist", "true_location")


def entry_ids(table: str) -> list[str]:
    return [entry[0] for entry in TABLES[table]]


def faces(key: str, line: Line) -> list[int]:
    """The die faces behind a line; none when the GM wrote it."""
    return [entry_ids(table).index(id_) + 1 for table, id_ in zip(LINE_TABLES[key], line["ids"])]


def lines_of(heist: Heist, keys: Sequence[str]) -> Heist:
    return {key: heist[key] for key in keys if key in heist}


def roll_line(key: str, chance: Chance, tables: Tables | None = None) -> Line:
    """On the author's tables, unless others of the same shape are given."""
    entries = tables or TABLES
    return {"ids": [pick(entries[table], chance)[0] for table in LINE_TABLES[key]], "own": ""}


def needs_true_location(heist: Heist) -> bool:
    return heist["twist"]["ids"] == ["second_location"]


def with_lines(heist: Heist, changes: Heist, chance: Chance, tables: Tables | None = None) -> Heist:
    """Change some lines. A true location comes and goes with its twist, and is never the decoy."""
    result = heist | changes
    if not needs_true_location(result):
        result.pop("true_location", None)
        return result
    while result.get("true_location", result["location"]) == result["location"]:
        result["true_location"] = roll_line("true_location", chance, tables)
    return result


def roll_heist(chance: Chance, keep: Heist | None = None) -> Heist:
    """Roll every line but those in `keep`."""
    rolled = {key: roll_line(key, chance) for key in PUBLIC_LINES + ("twist",)}
    return with_lines(rolled, keep or {}, chance)


def phrase(key: str, line: Line, aloud: bool = False) -> str:
    """What was rolled, worded to fit its sentence: "an abandoned water park"."""
    if line["own"]:
        return line["own"]
    labels = [
        ALOUD[id_] if aloud and id_ in ALOUD else dict(TABLES[table])[id_]
        for table, id_ in zip(LINE_TABLES[key], line["ids"])
    ]
    if key == "twist":
        return labels[0]
    words = [label.lower() for label in labels]
    if key == "owner":
        return words[0]
    if key == "guards":
        return "a double helping of " + words[0] if words[0] == words[1] else " and ".join(words)
    return ("an " if words[0][0] in "aeiou" else "a ") + " ".join(words)


def frame(key: str, line: Line) -> str:
    """The sentence round a phrase. The GM's own words could be anything, so they stand alone."""
    if line["own"]:
        return "{}"
    return {
        "owner": "The Lemon’s owner is {}.",
        "location": "The Lemon is kept at {}.",
        "guards": "It is protected by {}.",
        "twist": "{}",
        "true_location": "Its true hiding place is {}.",
    }[key]


def describe(key: str, line: Line, aloud: bool = False) -> str:
    """One line of a heist as a sentence."""
    return frame(key, line).format(phrase(key, line, aloud))
