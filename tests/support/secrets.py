"""Two games that differ in every secret, and in nothing else."""

import random

from capers.session.commands import deal, ending, play
from capers.session.story import director
from support.games import DECOY, HEIST, NAMES, SIX, Table

OTHER_SIX = [
    "straight_laced", "detective+friend_of_all", "traitor",
    "detective", "friend_of_all", "nihilist",
]  # fmt: skip


def _played(heist, hands, secret):
    table = Table(NAMES, heist).filled()
    table.game.notes = f"Secret note {secret}"
    table.do(deal.deal_cards, random.Random(secret).randrange)
    for seat in table.seats:
        table.do(deal.make_pick, seat, (seat + secret) % 3).do(deal.pass_on, seat)
    table.do(deal.begin).do(deal.correct_cards, hands).next_scene()
    table.roll(seat=2, aid=[1], hinder=[0]).roll(1).fail(3).do(play.mark_said, 3, True)
    # Past the turn, where the twist is offered and held back, and on to the grab.
    table.do(director.set_length, 5)
    for _ in range(4):
        table.next_scene()
    table.do(play.steal)
    for seat in table.seats[:-1]:
        table.do(ending.accuse, seat, [(seat + 1) % 6, (seat + 2) % 6][: 2 * secret])
    return table


def twins():
    """Both are played up to the last accusation, which makes them all public."""
    return _played(HEIST, SIX, 0), _played(DECOY, OTHER_SIX, 1)
