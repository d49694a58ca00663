"""Two games that differ in every secret, and in nothing else."""

import random

from capers.session.commands import deal, ending, play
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
    table.do(deal.begin).do(deal.correct_cards, hands).do(play.draw_obstacle, table.chance)
    table.roll(seat=2, aid=[1], hinder=[0]).roll(1).fail(3).do(play.mark_said, 3, True)
    table.do(play.draw_obstacle, table.chance).do(play.steal)
    for seat in table.seats:
        table.do(ending.accuse, seat, [(seat + 1) % 6, (seat + 2) % 6][: 2 * secret])
    return table


def twins():
    """Both are played up to the first reveal."""
    return _played(HEIST, SIX, 0), _played(DECOY, OTHER_SIX, 1)
