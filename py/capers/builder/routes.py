"""Every passage, in the order of the menu."""

from dataclasses import dataclass

from capers.builder.translation.choosing import translator

_ = translator("routes")


@dataclass(frozen=True)
class Passage:
    """A `live` passage is drawn by `capers.web.screens.<route>`; any other is `<route>.md`."""

    route: str
    title: str
    leads_to: str = ""
    live: bool = False
    searchable: bool = False
    aliases: tuple[str, ...] = ()
    # Other words by which search finds a passage whose text it does not read.
    asks: str = ""


# Translators: not shown: words, with commas between them, by which search finds a screen.
ASKS = {
    "heistgenerator": _("generator, random"),
    "play": _("start, new game, tracker"),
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

Group = tuple[str, tuple[Passage, ...]]
CHAPTERS = (START, *RULES)
MENU = ((_("At the table"), TOOLS), (_("The rules"), (MAIN_MENU, *RULES)), (_("Extras"), EXTRAS))
PASSAGES = (START, MAIN_MENU, *RULES, *TOOLS, *EXTRAS, *UNLISTED)
TITLES = {passage.route: passage.title for passage in PASSAGES}
