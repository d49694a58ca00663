"""Every passage, and the menu."""

from dataclasses import dataclass

from capers.builder.translation.choosing import translator

_ = translator("routes")


@dataclass(frozen=True)
class Passage:
    """Something with an address of its own: a page of text, or a screen that Python draws."""

    route: str
    title: str
    # The route of the link at its foot.
    leads_to: str = ""
    # If so, `capers.web.screens.<route>` draws it. If not, its text is `passages/<route>.md`.
    live: bool = False
    # Whether search reads its headings and text.
    searchable: bool = False
    # Other routes that open it.
    aliases: tuple[str, ...] = ()
    # For one that is not searchable: the words by which search finds it.
    asks: str = ""


@dataclass(frozen=True)
class Link:
    """An entry of the menu. It leads to its first route, and shows as current at any of them."""

    title: str
    routes: tuple[str, ...]


@dataclass(frozen=True)
class Group:
    # Its heading in the Main Menu has the address "#mainmenu-<anchor>".
    anchor: str
    title: str
    links: tuple[Link, ...]
    # A minor group's links are smaller, and run on in a line.
    is_minor: bool = False


# Translators: not shown: words, with commas between them, by which search finds a screen.
ASKS = {
    "heistgenerator": _("generator, random"),
    "play": _("start, new game, tracker"),
    "solo": _("solo, one player, by myself"),
    "heists": _("prepare, keep, share"),
    "packs": _("custom, homebrew, tables"),
    "games": _("save, export, import, resume"),
    "rules": _("print"),
    "paper": _("print, paper, sheets"),
}

START = Passage("start", "Capybara Capers", "mainmenu", searchable=True)
MAIN_MENU = Passage("mainmenu", _("Main Menu"))
RULES = (
    Passage("heist", _("Crafting the Heist"), "character", searchable=True),
    Passage("character", _("Character Creation"), "win", searchable=True),
    Passage("win", _("Win Conditions"), "mech", searchable=True),
    Passage("mech", _("Resolving Tasks and Challenges"), "trusttokens", searchable=True),
    Passage("trusttokens", _("Trust Tokens: Aiding and Hindering"), "escalation", searchable=True),
    Passage(
        "escalation",
        _("Escalation Tokens: Learning and Failing Together"),
        "resolution",
        searchable=True,
    ),
    Passage("resolution", _("Game Resolution"), "summary", searchable=True),
    Passage("summary", _("Summary"), searchable=True),
)
TOOLS = (
    Passage(
        "heistgenerator",
        _("Generate a Heist"),
        live=True,
        aliases=("heisttwo",),
        asks=ASKS["heistgenerator"],
    ),
    Passage("play", _("Play"), live=True, asks=ASKS["play"]),
    Passage("solo", _("Play Alone"), live=True, asks=ASKS["solo"]),
    Passage("heists", _("Heist Library"), live=True, asks=ASKS["heists"]),
    Passage("packs", _("Packs"), live=True, asks=ASKS["packs"]),
    Passage("games", _("Saved Games"), live=True, asks=ASKS["games"]),
)
EXTRAS = (
    Passage("guide", _("Running Your First Heist"), searchable=True),
    Passage("rules", _("All the Rules on One Page"), asks=ASKS["rules"]),
    Passage("rulings", _("Rulings"), searchable=True),
    Passage("odds", _("Odds"), searchable=True),
    Passage("paper", _("Print and Play"), live=True, asks=ASKS["paper"]),
    Passage("credits", _("Credits")),
)
UNLISTED = (
    Passage("table", _("Table Screen"), live=True),
    Passage("card", _("Your Card"), live=True),
)

CHAPTERS = (START, *RULES)
PASSAGES = (START, MAIN_MENU, *RULES, *TOOLS, *EXTRAS, *UNLISTED)
TITLES = {passage.route: passage.title for passage in PASSAGES}


def _links(*routes: str) -> tuple[Link, ...]:
    return tuple(Link(TITLES[route], (route,)) for route in routes)


KEPT_THINGS = Link(_("Saved Games, Heists and Packs"), ("games", "heists", "packs"))
# Both the menu and the Main Menu passage. The first nine links are the original's, in its order.
MENU = (
    Group("the-rules", _("The rules"), _links(*(passage.route for passage in RULES))),
    Group(
        "at-the-table",
        _("At the table"),
        (*_links("heistgenerator", "play", "solo"), KEPT_THINGS, *_links("paper")),
    ),
    Group(
        "extras-in-this-edition",
        _("More on the rules"),
        _links("rules", "guide", "rulings", "odds"),
        is_minor=True,
    ),
)
