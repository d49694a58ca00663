"""Games played through the commands, for tests that need a position."""

import random

from capers.rules import DEFAULT_HOUSE_RULES
from capers.session.commands import corrections, crew, deal, ending, play, setup, sheets
from capers.session.game import Game
from capers.session.history import History
from capers.session.saves import save
from capers.session.story import director, scenes
from capers.session.story.teller import Teller

NAMES = ["Ana", "Bo", "Cy", "Dee", "Eli", "Fitz"]
SIX = ["traitor", "detective", "friend_of_all", "nihilist", "traitor+nihilist", "straight_laced"]
THREE = ["traitor", "detective", "friend_of_all"]
AWKWARD = ["Zoë 👩‍👩‍👧", "مريم", "李明", "<b>Al", 'O\'Neil "Jo"', "A&B", "{0}", "</script>"]


def line(*ids, own=""):
    return {"ids": list(ids), "own": own}


HEIST = {
    "owner": line("loathsome"),
    "location": line("abandoned", "water_park"),
    "guards": line("sharks", "llamas"),
    "twist": line("poison_gas"),
}
DECOY = HEIST | {"twist": line("second_location"), "true_location": line("creepy", "office")}


def plan(seat=0, adjectives=(), aid=(), hinder=(), needed=1, grab=False):
    return {
        "seat": seat,
        "adjectives": list(adjectives),
        "aid": list(aid),
        "hinder": list(hinder),
        "needed": needed,
        "grab": grab,
        "said": [],
    }


class Table:
    """A game just started. Its methods play on, and return the table."""

    def __init__(
        self, names=NAMES[:3], heist=HEIST, seed=0, pack="original", cast=(), gm=True, **house_rules
    ):
        self.chance = random.Random(seed).randrange
        self.history = History()
        # What the browser has shown before, and whether it is set to the plain tracker.
        self.seen, self.plain = [], False
        rules = DEFAULT_HOUSE_RULES | house_rules
        self.tell(director.follow, setup.start(names, heist, rules, pack, cast, gm))
        self.game = Game(self.history, 1_790_000_000)

    @property
    def state(self):
        return self.history.state

    @property
    def seats(self):
        return list(range(len(self.state["players"])))

    def each(self, field):
        return [player[field] for player in self.state["players"]]

    def do(self, command, *arguments):
        action = command(self.state, *arguments)
        return self.tell(director.follow, action) if action else self

    def tell(self, function, *arguments, state=None):
        """`function` takes a teller."""
        teller = Teller(state or self.state, self.chance, self.seen, self.plain)
        function(teller, *arguments)
        if teller.action:
            self.history.record(teller.action)
        self.seen += teller.shown
        return self

    @property
    def step(self):
        return director.step(self.state, self.plain)

    def move(self, name, *numbers):
        return self.tell(director.play, (name, list(numbers)))

    def write(self, text, needed=1, as_grab=False):
        return self.tell(scenes.write, text, needed, as_grab)

    def obstacle(self, ref=""):
        return self.tell(scenes.set_obstacle, ref)

    def filled(self):
        return self.do(sheets.fill_sheets, self.seats, self.chance)

    def dealt(self):
        return self.filled().do(deal.deal_cards, self.chance)

    def playing(self, hands=None):
        hands = hands or {3: THREE, 4: [*THREE, "traitor"]}.get(len(self.seats), SIX)
        return (
            self.filled().do(deal.enter_cards, hands[: len(self.seats)], self.chance).do(deal.begin)
        )

    def roll(self, successes=None, **planned):
        # First on its own, so that a plan which breaks a rule is refused, and not tidied.
        play.roll(self.state, plan(**planned), lambda sides: 0, successes)
        move = ("throw", [] if successes is None else [successes])
        return self.tell(director.play, move, state=self.state | {"plan": plan(**planned)})

    def next_scene(self, times=1):
        """Past any beat with no roll."""
        for _ in range(times):
            while not self.move("next").state["scene"]:
                pass
        return self

    def any_move(self):
        name, numbers = self.step["moves"][self.chance(len(self.step["moves"]))]
        return self.move(name, *numbers)

    def until(self, is_there):
        """By any of the director's moves."""
        for _ in range(3000):
            if is_there(self):
                return self
            self.any_move()
        raise AssertionError("the game never got there")

    def to_the_end(self):
        return self.until(lambda table: not table.step["moves"])

    def fail(self, times=1):
        for _ in range(times):
            self.roll(0)
        return self

    def accused(self, accusations=None):
        named = [(accusations or {}).get(seat, []) for seat in self.seats]
        return self.do(ending.enter_accusations, named)

    def revealed(self):
        for seat in self.seats:
            self.do(ending.reveal, seat)
        return self

    def lengthened(self, actions):
        while self.history.done < actions:
            self.roll(1, seat=self.history.done % len(self.seats))
        return self

    def text(self):
        return save.write(self.game)


def alone(seed=0, **options):
    """One person, and three stand-ins."""
    return Table(["Ana"], seed=seed, cast=("tito", "olga", "mei"), gm=False, **options)


def whole_game(names=NAMES):
    """Six players, and every type of event."""
    table = Table(names[:5], seed=3)
    table.do(crew.add_player, "Passer-by").do(crew.remove_player, 5)
    table.do(crew.swap_seats, 0, 1).do(crew.swap_seats, 0, 1).do(setup.change_heist, DECOY)
    table.dealt().do(crew.join, names[5], table.chance)
    for seat in table.seats:
        table.do(deal.make_pick, seat, seat % 3).do(deal.pass_on, seat)
    table.do(deal.begin).do(deal.correct_cards, SIX).do(director.set_length, 5)
    table.move("route", 0).obstacle("sharks/moat").move("skip").move("way", 1)
    table.do(crew.set_away, 4, True).do(crew.set_away, 4, False)
    table.roll(seat=2, aid=[1, 3], hinder=[0], adjectives=table.each("sheet")[2]["adjectives"])
    table.roll(1).write("A goose.", 2).fail(3)
    table.do(play.learn, ["Wary", "Sore", "", "Über-calm", "Sly", "Wet"])
    table.do(play.buy_off, [0, 0, 2, 0, 1, 0]).do(play.mark_said, 3, True).do(director.tell_twist)
    table.do(corrections.correct_count, "trust", 0, 1).do(corrections.correct_count, "streak", 0, 1)
    table.do(corrections.correct_aid, 2, 5, True).roll(1, grab=True)
    table.game.title, table.game.notes = "Friday", "The llamas are\nin on it. 🦙"
    table.do(ending.accuse, 0, []).do(deal.correct_cards, SIX[::-1]).do(deal.correct_cards, SIX)
    return table.accused({1: [0, 4], 5: [1]}).revealed()
