"""A prompt for each player's epilogue, from their card, verdict, motive, secret and dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, sentences
from capers.ui.markup import Html, tag
from capers.ui.play.stage import scene_outcome
from capers.ui.words import chance_of

if TYPE_CHECKING:
    from capers.session.views import TableView
    from capers.session.views.reveals import Reveal
    from capers.session.views.tale import Episode

# For a loss and then a win. A card that can be dealt twice has a pair for its second holder.
# Translators: these are said to one player, whose gender is not known.
SCENES = {
    "straight_laced": (
        _("You did everything by the book. Where do you go to sulk?"),
        _("You sink into the perfect bath at last. Who do you save a place for?"),
        _("You go home to a lukewarm puddle. What do you tell the neighbours?"),
        _("The steam smells of lemon, and you earned it. What do you take as a souvenir?"),
    ),
    "traitor": (
        _("Your scheme is in ruins. What does the crew do with you?"),
        _("You slip away smiling. Who is waiting round the corner?"),
        _("You have one chance to explain yourself. What is your excuse?"),
        _("Years later, you send the crew a postcard. What does it say?"),
    ),
    "detective": (
        _("You lie awake, going over the case. What clue do you spot too late?"),
        _("You gather everyone in the bathhouse to explain. What was the vital clue?"),
        _("You hand in your magnifying glass. What job do you try instead?"),
        _("The newspapers want the whole story. What is the headline?"),
    ),
    "friend_of_all": (
        _("You plan a reunion anyway. Who turns up?"),
        _("You are in the middle of every photograph. What do the others give you?"),
    ),
    "nihilist": (
        _("You have admitted what you are. What do you start to care about?"),
        _("You drift off downriver, nameless and serene. What do you leave behind?"),
    ),
    "multihat": (
        _("Both of your hats have blown away. What do you try next?"),
        _("You hang up one hat for good. Which one, and why?"),
    ),
}
MOTIVES = {
    "bath": _("You only wanted one perfect bath. What was your next one like?"),
    "promise": _("You made your grandmother a promise. What does she say now?"),
    "last_job": _("This was to be your last job. How long does retirement last?"),
    "grudge": _("You bore this crew an old grudge. What did they ever do to you?"),
    "bribe": _("You were paid in watermelons. Where are they now?"),
    "limes": _("You were loyal to the limes. How do they repay you?"),
    "mentor": _("A traitor once sank your mentor. What would your mentor say tonight?"),
    "memoir": _("Your memoirs needed an ending. What is the last line?"),
    "hunch": _("You never could ignore a hunch. What is your next one?"),
    "lonely": _("Your hot spring was too quiet. What does it sound like now?"),
    "birthday": _("You needed guests for your birthday. How does the party go?"),
    "amends": _("You were making amends. What on earth had you done?"),
    "void": _("You said that names are a cage. What do the others call you now?"),
    "bet": _("You made a very silly bet. What was at stake?"),
    "vow": _("You took a vow on a mountain. Who is waiting up there?"),
}


# By whether the roll was won. Neighbours get different ones.
AFTER_A_ROLL = {
    True: (
        _("Your best roll grows with every telling. How does it go now?"),
        _("Your best roll is now a statue. What is the pose?"),
        _("Your best roll was mostly luck. Do you ever admit it?"),
    ),
    False: (
        _("Your worst roll was clearly somebody’s fault. Whose?"),
        _("Your worst roll has a song about it. What is the chorus?"),
        _("Your worst roll comes back in dreams. How does it end there?"),
    ),
}


def _remembered_roll(reveal: Reveal, story: list[Episode]) -> str:
    """The grab; else a winner's least likely success, or a loser's least likely failure."""
    own = [
        (roll, episode["scene"])
        for episode in story
        for roll, _alarm in episode["rolls"]
        if roll["seat"] == reveal["seat"]
    ]
    if not own:
        return _("You never once rolled the dice. What were you up to all night?")
    grabs = [pair for pair in own if pair[0]["grab"] and pair[0]["won"]]
    fitting = grabs or [pair for pair in own if pair[0]["won"] == reveal["won"]] or own
    roll, scene = min(fitting, key=lambda pair: chance_of(pair[0]) * (1 if pair[0]["won"] else -1))
    questions = AFTER_A_ROLL[roll["won"]]
    question = questions[reveal["seat"] % len(questions)]
    if scene is None:
        return question
    memory = sentences([scene["text"], scene_outcome(scene, roll)])
    return sentences([_("Remember this? {scene}", scene=memory), question])


def first_prompt(view: TableView, reveal: Reveal) -> str:
    card, seat = reveal["card"], reveal["seat"]
    is_second = any(other["card"] == card and other["seat"] < seat for other in view["reveals"])
    scenes = SCENES[card]
    return scenes[(2 * is_second + bool(reveal["won"])) % len(scenes)]


def _other_prompts(reveal: Reveal, story: list[Episode]) -> list[str]:
    lines = []
    if reveal["pick"] in MOTIVES:
        lines.append(MOTIVES[reveal["pick"]])
    if reveal["note"]:
        lines.append(_("Your secret: {note} Who finds out?", note=reveal["note"]))
    elif reveal["knew_the_twist"]:
        lines.append(_("You knew the twist all along. When did you nearly let it slip?"))
    return lines + [_remembered_roll(reveal, story)]


def epilogue(view: TableView, reveal: Reveal, story: list[Episode]) -> Html:
    return tag(
        'div class="epilogue"',
        tag("h3", _("Epilogue")),
        tag('p class="lead"', first_prompt(view, reveal)),
        tag("ul", [tag("li", line) for line in _other_prompts(reveal, story)]),
    )
