"""Weighing the public record: which legal deals explain it best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.cast import TEMPERAMENTS
from capers.recall import last_few
from capers.rules.chance import ways
from capers.rules.deck import deck_for, most_traitors
from capers.session.story import habits
from capers.session.story.choices import suspect_lists

if TYPE_CHECKING:
    from capers.session.state import Deed

# No one move is taken as proof: people do things that no habit explains.
FLOOR = 0.02
# One of a Multihat's three pairs is a Traitor's.
MULTIHAT_BETRAYS = 1 / 3
# The chances at which a player is noticed, watched, and all but caught.
LEVELS = (0.45, 0.65, 0.85)


def _ratio(as_traitor: float, as_loyal: float) -> float:
    return (as_traitor + FLOOR) / (as_loyal + FLOOR)


def _weigh(deed: Deed) -> list[float]:
    """For each seat, how much likelier a Traitor is than anyone else to have done as it did."""
    roll, weights = deed["roll"], []
    pool, tense = 1 + len(roll["adjectives"]), habits.is_tense(roll["grab"], deed["streak"])
    for seat, stand_in in enumerate(deed["stand_ins"]):
        temperament, weight = TEMPERAMENTS[stand_in], 1.0
        if seat == roll["seat"] and deed["is_poor_way"]:
            weight = _ratio(habits.poor_way(temperament, True), habits.poor_way(temperament, False))
        elif seat == roll["seat"] and deed["way"]:
            # The record does not say whether there was a poor way to take, so this counts for less.
            sly, loyal = habits.poor_way(temperament, True), habits.poor_way(temperament, False)
            weight = _ratio(1 - sly / 2, 1 - loyal / 2)
        elif seat != roll["seat"] and deed["trust"][seat]:
            made = 0 if seat in roll["aid"] else 1 if seat in roll["hinder"] else 2
            odds = [
                habits.stances(temperament, is_sly, pool, roll["needed"], tense)
                for is_sly in (True, False)
            ]
            weight = _ratio(*[(aid, hinder, 1 - aid - hinder)[made] for aid, hinder in odds])
            pool += (1, -1, 0)[made]
        if seat == roll["seat"] and deed["volunteered"]:
            weight *= _ratio(
                *[habits.volunteering(temperament, is_sly) for is_sly in (True, False)]
            )
        weights.append(weight)
    return weights


weigh = last_few(_weigh, 40)


def weights_of(deeds: list[Deed], seats: int) -> list[float]:
    weights = [1.0] * seats
    for deed in deeds:
        for seat, weight in enumerate(weigh(deed)):
            weights[seat] *= weight
    return weights


def _prior(deck: list[str], unknown: int, count: int) -> float:
    """The chance that `count` particular ones of so many `unknown` hands are the Traitors."""
    total = 0.0
    for hats, share in ((deck.count("multihat"), MULTIHAT_BETRAYS), (0, 1 - MULTIHAT_BETRAYS)):
        traitors = deck.count("traitor") + hats
        deals = ways(traitors, count) * ways(len(deck) - traitors, unknown - count)
        total += share * deals / ways(len(deck), unknown) / ways(unknown, count)
    return total


def explanations(
    deeds: list[Deed], players: int, seat: int = -1, card: str = ""
) -> list[tuple[float, list[int]]]:
    """Each set of Traitors and its chance, as an onlooker sees it, or the holder of this card."""
    deck, others = deck_for(players), [n for n in range(players) if n != seat]
    if card in deck:
        deck.remove(card)
    most, weights = min(most_traitors(players), len(others)), weights_of(deeds, players)
    priors = [_prior(deck, len(others), count) for count in range(most + 1)]
    found = []
    for suspects in suspect_lists(others, most):
        chance = priors[len(suspects)]
        for suspect in suspects:
            chance *= weights[suspect]
        found.append((chance, suspects))
    total = sum([chance for chance, _suspects in found])
    return [(chance / total, suspects) for chance, suspects in found]


def suspicion(deeds: list[Deed], players: int) -> list[float]:
    """The chance that each seat is a Traitor, as anyone who had watched could work it out."""
    found = explanations(deeds, players)
    return [sum([chance for chance, named in found if n in named]) for n in range(players)]
