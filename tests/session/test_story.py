"""The director, tested with tiny stories: a pack of a few scenes, and a few moves."""

import json

import pytest

from capers.content import built_in
from capers.content.books import find_scene
from capers.language import without_isolates
from capers.refusal import Refusal
from capers.session.commands import corrections, crew, play, setup
from capers.session.state import SOMETHING_ELSE
from capers.session.story import director, epilogues
from capers.session.story.drawing import draw
from capers.session.story.teller import Teller
from capers.session.views import table_view
from support.games import DECOY, HEIST, NAMES, Table, line
from support.packs import HEAD

OWN_WORDS = {key: line(own=f"My own {key}") for key in HEIST}
TALK = {
    "text": "Make small talk",
    "needed": 1,
    "success": "It waves you on.",
    "failure": "It tags along.",
    "failure_leaves": "mummy",
}
PULL = {"text": "Pull the loose end", "needed": 2}
MUMMY = {"text": "The mummy wants a word.", "act": "in", "ways": [TALK, PULL]}
SNEEZE = {"text": "The mummy sneezes.", "needs": "mummy"}
THREAD = {"id": "mummy", "text": "A mummy who likes you"}


def story(*scenes, thread=THREAD, **options):
    """At its first scene."""
    pack = HEAD | {"threads": [thread], "scenes": list(scenes)}
    return Table(pack=pack, **options).playing().next_scene()


def view(table):
    """Without the marks that set typed text apart."""
    return json.loads(
        without_isolates(json.dumps(table_view(table.state, table.plain), ensure_ascii=False))
    )


def scene(table):
    return view(table)["scene"]["text"]


def passage(table):
    return [each["text"] for each in view(table)["story"]["passage"]]


def threads(table):
    return [each["text"] for each in view(table)["story"]["threads"]]


def attempt(table, way, successes, seat=0):
    table.move("way", way).move("roller", seat).move("needed", 1)
    return table.move("throw", successes)


def told_through(table, length=8, tell=True):
    """Each scene's act and ref, up to the grab, with every roll won."""
    table.do(director.set_length, length)
    shown = []
    while not shown or shown[-1][0] != "grab":
        while table.step["suggested"] == "ask":
            table.move("ask")
        if tell and table.step["suggested"] == "tell":
            table.move("tell")
        if current := table.move("next").state["scene"]:
            shown.append((current["act"], current["line"]["ref"]))
            if current["act"] != "grab":
                table.roll(1)
    return shown


def about(shown):
    return [find_scene("original", ref).get("fits") for _act, ref in shown]


def test_each_way_has_its_own_difficulty_and_outcomes():
    ways = view(story(MUMMY))["scene"]["ways"]
    assert [(way["text"], way["needed"]) for way in ways] == [(TALK["text"], 1), (PULL["text"], 2)]
    assert story(MUMMY).move("way", 1).move("roller", 0).state["plan"]["needed"] == 2
    assert passage(attempt(story(MUMMY), 0, 1))[0] == "It waves you on."
    assert passage(attempt(story(MUMMY), 0, 0))[0] == "It tags along."


@pytest.mark.parametrize("way", [1, SOMETHING_ELSE])
def test_a_way_with_no_outcome_and_something_else_get_a_general_one(way):
    table = attempt(story(MUMMY), way, 0)
    assert passage(table)[0] not in ("", TALK["failure"])
    assert threads(table) == []


def test_a_failure_leaves_a_thread_which_brings_the_scene_that_needs_it():
    failed, won = attempt(story(MUMMY, SNEEZE), 0, 0), attempt(story(MUMMY, SNEEZE), 0, 1)
    assert (threads(failed), threads(won)) == ([THREAD["text"]], [])
    assert scene(failed.next_scene()) == SNEEZE["text"]
    assert "=" + SNEEZE["text"] not in [ref for _act, ref in told_through(won)]


def test_undoing_the_roll_takes_its_thread_back():
    table = attempt(story(MUMMY), 0, 0)
    table.history.undo()
    assert (threads(table), table.state["way"]) == ([], 0)


@pytest.mark.parametrize(("kind", "needed"), [("friend", 1), ("trouble", 3)])
def test_a_thread_sways_the_difficulty_of_a_way_with_its_knack_and_never_the_dice(kind, needed):
    door = {"text": "A door.", "ways": [PULL | {"knack": "strength"}, PULL | {"text": "Ask"}]}
    table = story(MUMMY, door, thread=THREAD | {"kind": kind, "knack": "strength"})
    ways = view(attempt(table, 0, 0).next_scene())["scene"]["ways"]
    assert [(way["needed"], way["thread"]) for way in ways] == [(needed, THREAD["text"]), (2, "")]
    plan = table.move("way", 0).move("roller", 1).state["plan"]
    assert table.move("throw").state["deeds"][-1]["roll"]["pool"] == 1 + len(plan["adjectives"])


def test_a_thread_can_end():
    goodbye = SNEEZE | {"ways": [TALK | {"success_ends": True}]}
    table = attempt(story(MUMMY, goodbye), 0, 0).next_scene()
    assert threads(attempt(table, 0, 1)) == []


@pytest.mark.parametrize(("is_stolen", "words"), [(True, "It drives."), (False, "It sighs.")])
def test_a_thread_comes_back_on_the_way_out(is_stolen, words):
    table = story(MUMMY, thread=THREAD | {"getaway": "It drives.", "rout": "It sighs."})
    attempt(table, 0, 0)
    assert words in passage(table.do(play.steal) if is_stolen else table.fail(8))


def test_a_thread_with_no_words_for_the_way_out_is_still_named():
    assert THREAD["text"] in " ".join(passage(attempt(story(MUMMY), 0, 0).do(play.steal)))


@pytest.mark.parametrize(("route", "words"), [(0, "Front."), (1, "Back.")])
def test_the_route_decides_the_first_scene(route, words):
    scenes = [{"text": f"{r.title()}.", "act": "outside", "route": r} for r in ("front", "back")]
    assert scene(Table(pack=HEAD | {"scenes": scenes}).playing().move("route", route)) == words


def test_a_way_ticks_the_adjectives_of_its_knack_and_the_gm_can_change_them():
    table = story(MUMMY | {"ways": [TALK | {"knack": "charm"}]})
    sheet = table.each("sheet")[0] | {"adjectives": ["Cute", "Hardy", "=Quite odd"]}
    table.history.record([{"type": "sheet_written", "seat": 0, "sheet": sheet}])
    assert table.move("way", 0).move("roller", 0).state["plan"]["adjectives"] == ["Cute"]
    assert table.move("adjective", 0).move("adjective", 1).state["plan"]["adjectives"] == ["Hardy"]


def test_a_move_that_is_not_listed_is_refused():
    for move in [("throw",), ("way", 2), ("route", 0), ("roller", 3), ("reveal", 0)]:
        with pytest.raises(Refusal):
            story(MUMMY).move(*move)


@pytest.mark.parametrize(
    ("length", "acts"),
    [
        (5, "outside in guards guards turn grab"),
        (8, "outside in guards guards guards guards guards turn twist grab"),
    ],
)
@pytest.mark.parametrize("heist", [HEIST, OWN_WORDS])
def test_every_heist_gets_a_whole_story(length, acts, heist):
    shown = told_through(Table(heist=heist).playing(), length)
    assert [act for act, _ref in shown] == acts.split()
    assert len(set(shown)) == len(shown)


def test_a_long_game_has_a_breather_and_a_scene_for_two():
    table = Table().playing()
    acts = [act for act, _ref in told_through(table, 12)]
    assert acts[acts.index("pair") + 1] == "then"
    assert (table.state["step"], table.state["beats"].count("breather")) == (14, 1)


def test_scenes_fit_the_heist_and_then_the_twist():
    fits = about(told_through(Table().playing()))
    assert fits[0] == "water_park" and fits[1] in ("water_park", "abandoned")
    assert (fits[2], fits[5], fits[6]) == ("sharks", "loathsome", "llamas")
    assert fits[7:] == ["poison_gas"] * 3


def test_a_scene_for_a_trope_is_drawn_and_calls_on_that_character():
    called = 0
    for seed in range(12):
        table = Table(seed=seed).playing().next_scene(4)
        fits = find_scene("original", table.state["scene"]["line"]["ref"])["fits"]
        if fits.startswith("trope:"):
            (seat,) = table.state["scene"]["spotlight"]
            called += 1
            assert "trope:" + table.each("sheet")[seat]["trope"] == fits
    assert called


@pytest.mark.parametrize("length", [5, 8, 12])
def test_a_twist_that_is_held_back_changes_no_scene(length):
    heists = [HEIST | {"twist": line(twist)} for twist in ("princess", "expected")] + [DECOY]
    games = [told_through(Table(heist=heist).playing(), length, tell=False) for heist in heists]
    assert games[0] == games[1] == games[2]


def test_a_twist_met_for_the_sixth_time_still_gets_its_own_scenes():
    seen = []
    for seed in range(6):
        table = Table(heist=HEIST | {"twist": line("princess")}, seed=seed)
        table.seen = seen
        assert about(told_through(table.playing()))[-3:] == ["princess"] * 3


@pytest.mark.parametrize("twist", ["two_lemons", "princess"])
def test_the_ending_knows_the_twist(twist):
    table = Table(heist=HEIST | {"twist": line(twist)}).playing()
    told_through(table)
    assert table.roll(1, grab=True).state["passage"][-1]["ref"].startswith(twist + "/")


def test_a_skipped_scene_does_not_count_as_seen():
    table = Table().playing().next_scene()
    skipped = table.state["scene"]["line"]["ref"]
    played = table.move("skip").state["scene"]["line"]["ref"]
    assert (skipped in table.roll(1).seen, played in table.seen) == (False, True)


def test_skipping_keeps_the_step_and_never_runs_out():
    table = Table().playing().next_scene()
    refs = [table.move("skip").state["scene"]["line"]["ref"] for _ in range(30)]
    assert table.state["step"] == 1 and len(set(refs[:6])) == 6
    assert all(one != other for one, other in zip(refs, refs[1:]))
    assert table.roll(1).move("skip").state["step"] == 2


def test_a_scene_written_after_the_last_one_is_not_the_grab_unless_the_gm_says_so():
    table = Table().playing().next_scene(9).roll(1).write("A goose.").move("roller", 0)
    assert table.move("throw", 1).state["phase"] == "play"
    assert table.write("A safe.", 1, True).move("roller", 0).move("throw", 1).state["ending"]


def test_a_twist_told_during_the_grab_leaves_that_grab():
    table = Table().playing()
    grab = told_through(table, tell=False)[-1][1]
    assert table.move("tell").state["scene"]["line"]["ref"] == grab
    assert table.move("roller", 0).state["plan"]["grab"]


def test_shortening_the_game_still_offers_the_twist():
    table = Table().playing().do(director.set_length, 12).next_scene(7).roll(1)
    assert table.do(director.set_length, 5).step["suggested"] == "tell"


def test_a_gm_who_hurries_past_the_breather_is_urged_to_tell_the_twist_after_the_next_scene():
    assert Table().playing().next_scene(8).roll(1).step["suggested"] == "tell"


def test_each_failed_grab_is_followed_by_a_new_scene():
    table = Table().playing()
    refs = [told_through(table)[-1][1]]
    for _ in range(8):
        refs.append(table.roll(0, grab=True).next_scene().state["scene"]["line"]["ref"])
    assert len(set(refs)) == 9 and table.state["scene"]["act"] == "again"


def test_at_the_grab_the_page_nominates_nobody():
    table = Table().playing()
    told_through(table)
    assert (table.step["actors"], table.state["scene"]["spotlight"]) == ([], [])


def test_the_spotlight_is_on_whoever_is_present_and_has_rolled_least():
    table = story(*[{"text": f"Scene {n}.", "act": "in"} for n in range(2)], names=NAMES[:4])
    for seat in (2, 0, 1, 3, 0):
        table.roll(1, seat=seat)
    assert table.do(crew.set_away, 2, True).next_scene().state["scene"]["spotlight"] == [1]


def test_a_roll_with_no_scene_has_a_line():
    assert passage(Table().playing().roll(1)) and passage(Table().playing().roll(0))


def test_each_escalation_has_its_own_alarm_even_after_a_buy_off():
    table, alarms = Table(NAMES).playing(), []
    for paid in ([1, 1, 1, 0, 0, 0], [0, 0, 0, 1, 1, 1], [1, 1, 1, 0, 0, 0]):
        alarms += [each["ref"] for each in table.fail(3).state["passage"] if "alarm" in each["ref"]]
        table.do(play.buy_off, paid)
    assert [ref.split("/")[0] for ref in alarms[:2]] == ["sharks", "llamas"]
    assert len(set(alarms)) == 3


def test_a_twist_that_is_changed_after_its_telling_leaves_the_stage():
    table = Table().playing().do(director.tell_twist)
    changed = view(table.do(setup.change_heist, HEIST | {"twist": line("princess")}))
    assert changed["moment"] != "twist" and "twist" not in changed["heist"]


def test_a_typed_scene_stays_as_typed():
    table = Table().playing().write(" <b>{name} {0} ", 3)
    assert "<b>{name} {0}" in scene(table)
    for text, cause in [("\u2000", "Type what"), ("x" * 301, "too long")]:
        with pytest.raises(Refusal, match=cause):
            table.write(text)


def test_a_packs_scene_names_its_character_and_keeps_its_own_difficulty():
    table = story({"text": "{name} meets a goose.", "needed": 3, "act": "in"})
    assert view(table)["scene"]["needed"] == 3
    assert table.each("sheet")[0]["character"] + " meets a goose." in scene(table)


def test_a_plain_obstacle_follows_the_game_and_is_gone_once_rolled_for():
    def act(table):
        return find_scene("original", table.move("obstacle").state["scene"]["line"]["ref"])["act"]

    table = Table()
    table.plain = True
    acts = [act(table.playing()), act(table.roll(1)), act(table.do(director.tell_twist))]
    assert (acts, table.state["step"]) == (["in", "guards", "twist"], 0)
    assert (view(table.roll(1))["scene"], table.state["passage"]) == (None, [])


def test_the_mood_is_felt_as_soon_as_the_crew_is_in():
    table = Table().playing().next_scene(2)
    assert table.state["lead_in"] == []
    assert [each["ref"] for each in table.next_scene().state["lead_in"]] == ["abandoned/air"]


@pytest.mark.parametrize("place", ["office", "water_park", "zoo", "village"])
@pytest.mark.parametrize("route", [0, 1])
def test_an_abandoned_place_has_a_whole_story_with_no_crowds(place, route):
    for seed in range(4):
        table = Table(heist=HEIST | {"location": line("abandoned", place)}, seed=seed).playing()
        assert table.state["passage"][0]["ref"].startswith(place + "/plan_")
        table.move("route", route)
        told_through(table)
        assert "abandoned" not in [
            find_scene("original", ref).get("unless") for ref in table.state["heard"]
        ]


@pytest.mark.parametrize(("mood", "is_drawn"), [("creepy", True), ("abandoned", False)])
def test_a_threads_scene_can_be_ruled_out(mood, is_drawn):
    table = Table(heist=HEIST | {"location": line(mood, "zoo")}).playing().next_scene()
    teller = Teller(table.state, lambda _count: 0)
    teller.add({"type": "thread_left", "thread": "goggles", "seat": 0})
    assert (draw(teller, "thread", [])["id"] == "thread_goggles/onions") == is_drawn


@pytest.mark.parametrize("is_over", [False, True])
def test_an_epilogue_asks_only_about_a_thread_that_the_crew_still_has(is_over):
    teller = Teller(Table().playing().next_scene().state, lambda _count: 0)
    teller.add({"type": "thread_left", "thread": "umbrella", "seat": 0})
    if is_over:
        teller.add({"type": "thread_ended", "thread": "umbrella"})
    (question,) = epilogues._from_their_night(teller, 0)
    assert (question["ref"] == "umbrella:epilogue") != is_over


def test_nothing_comes_between_the_twist_and_the_scene_that_answers_it():
    table = Table(heist=OWN_WORDS).playing()
    while not (table.state["scene"] and table.state["scene"]["act"] == "turn"):
        suggested = table.step["suggested"]
        table.move(suggested if suggested in ("ask", "tell") else "next")
    assert table.state["lead_in"] == []


def test_a_second_location_is_revealed_once_and_travelled_to_once():
    table = Table(heist=DECOY).playing().next_scene(7).move("tell")
    assert "A decoy!" in " ".join(passage(table))
    later = [(table.next_scene().state["scene"]["act"], scene(table)) for _ in range(5)]
    assert [act for act, _text in later].count("turn") == 1
    assert not [text for _act, text in later if "A decoy!" in text]
    assert "tell" not in [name for name, _numbers in table.step["moves"]]


def test_a_second_location_that_is_told_outside_is_broken_into_once():
    table = Table(heist=DECOY).playing().next_scene().roll(1).do(director.tell_twist)
    assert [table.next_scene().state["scene"]["act"] for _ in range(2)] == ["turn", "guards"]


@pytest.mark.parametrize("ways_in", [1, 2])
def test_a_packs_ways_in_get_the_crew_inside_once(ways_in):
    table = story(*[{"text": f"Door {n}.", "act": "in"} for n in range(ways_in)])
    acts = []
    for _ in range(ways_in):
        ref = table.roll(1).state["passage"][0]["ref"]
        lines = built_in.chapter(ref.split("/")[0])["lines"]
        acts += [each.get("act") for each in lines if each["id"] == ref]
        table.next_scene()
    assert acts[-1] == "in" and acts.count("in") == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_buy_off_calms_the_guards_who_were_roused(seed):
    table = Table(seed=seed).playing()
    for guards in HEIST["guards"]["ids"]:
        assert table.fail(3).state["passage"][-1]["ref"].startswith(guards)
        table.do(play.buy_off, [1, 1, 1])
        assert table.state["passage"][0]["ref"] == guards + "/calm"
        table.do(corrections.correct_count, "trust", 0, 1)


def test_a_scene_stops_waiting_for_whoever_steps_away():
    table = Table(NAMES[:4]).playing().next_scene()
    (seat,) = table.step["actors"]
    assert table.do(crew.set_away, seat, True).step["actors"] == []
    table.history.undo()
    assert table.step["actors"] == [seat]
