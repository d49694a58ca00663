"""Our additions that make every card take as long as a Multihat's or a Traitor's.

Saves and card links hold the ids, so wording may change and an id may not.
"""

from __future__ import annotations

from capers.rules.deck import COMBINATIONS

MOTIVES = {
    "bath": "I just want one perfect bath",
    "promise": "I promised my grandmother",
    "last_job": "One last job, then I retire",
    "grudge": "An old grudge against this crew",
    "bribe": "I was paid in watermelons",
    "limes": "I am loyal to the limes",
    "mentor": "A traitor sank my mentor",
    "memoir": "My memoirs need an ending",
    "hunch": "I cannot ignore a hunch",
    "lonely": "My hot spring is too quiet",
    "birthday": "I need guests for my birthday",
    "amends": "I am making amends",
    "void": "Names are a cage",
    "bet": "I made a very silly bet",
    "vow": "I took a vow on a mountain",
}

PICKS = {
    "straight_laced": ("bath", "promise", "last_job"),
    "traitor": ("grudge", "bribe", "limes"),
    "detective": ("mentor", "memoir", "hunch"),
    "friend_of_all": ("lonely", "birthday", "amends"),
    "nihilist": ("void", "bet", "vow"),
    "multihat": COMBINATIONS,
}

# About as long as a twist, and never a hint about the heist or another player.
NOTES = {
    "swim": "You have never really learned to swim. You just float with confidence.",
    "bird": "A small bird lives on your back, and it thinks that you could do better.",
    "resume": "You lied to get this job. Your only other heist was a salad bar.",
    "hum": "You hum when you are nervous, and you believe that nobody can hear it.",
    "orange": "You once wore an orange on your head, and you think about it every day.",
    "map": "You were given a map of the place, but you got peckish on the way here.",
    "mother": "Your mother thinks that you are at a conference about reeds this week.",
    "nap": "You can sleep with your eyes open, and you did so through the briefing.",
    "crocodile": "You owe a favour to a crocodile, who has been very patient so far.",
    "speech": "You have written a victory speech. It is forty minutes long, with songs.",
}
