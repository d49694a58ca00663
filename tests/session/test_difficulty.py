"""The difficulties that the story suggests, before any roll has moved them."""

from capers.session.story.difficulty import suggested
from support.games import NAMES, Table


def asked_of(players, is_grab):
    """For ways that are written as needing 1, 2 and 3."""
    state = Table(NAMES[:players]).playing().state
    return [suggested(state, written, is_grab) for written in (1, 2, 3)]


def test_a_larger_crew_is_asked_for_more():
    assert asked_of(3, False) == [1, 2, 2]
    assert asked_of(6, False) == [2, 2, 3]


def test_the_grab_is_harder_and_six_players_need_at_least_three():
    assert asked_of(3, True) == [2, 3, 3]
    assert asked_of(6, True) == [3, 3, 4]
