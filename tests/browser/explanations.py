"""Every kind of wrong try, in every deck, put on a child's page without playing up to it."""

import json

from games.cards import in_order, value
from games.tasks.nearest import nearest
from games.tasks.place import clashes

HAS_NAME = "name => document.querySelector('.me .name').textContent === name"
HANDS = {
    "": "7 21 28 37 38 43 58 71 82 100",
    "thousand": "7 45 89 120 407 408 470 704 985 1000",
    "ten-thousand": "9 86 985 1200 4070 4071 4700 7040 9999 10000",
    "negative": "-49 -31 -12 -7 -3 -2 0 5 28 50",
    "decimals": "0.07 0.125 0.4 0.45 0.458 0.46 0.5 1.25 2.999 9.875",
    "fractions": "1/12 1/11 1/8 1/3 5/12 3/7 6/12 2/3 7/8 11/12",
    "per-cento": "3% 0.07 3/25 1/4 0.3 31% 37/100 3/4 0.85 100%",
}


def hand_of(deck):
    return [int(card) if card.lstrip("-").isdigit() else card for card in HANDS[deck].split()]


def both_tries(name, answer, culprits, solution):
    feedback = {"answer": answer, "culprits": list(culprits)}
    yield f"{name}, first", {**feedback, "final": False, "solution": None}
    yield f"{name}, last", {**feedback, "final": True, "solution": list(solution)}


def wrong_sort(name, laid):
    at = next(at for at in range(len(laid)) if value(laid[at]) > value(laid[at + 1]))
    answer = {"task": "sort", "held": [], "loose": laid, "laid": laid}
    return both_tries(name, answer, laid[at : at + 2], in_order(laid))


def in_cento(hand):
    for at in (0, 2, 3, 4, 8):
        yield from wrong_sort(f"swap {at}", [*hand[:at], hand[at + 1], hand[at], *hand[at + 2 :]])
    yield from wrong_sort("backwards", hand[::-1])
    yield from wrong_sort("stray", [*hand[:4], hand[8], *hand[4:8], hand[9]])
    for name, low, high, picked in [
        ("past an end", 0, 4, [5]),
        ("one end", 1, 3, [2, 4, 5, 6, 7, 8, 9]),
        ("missed", 4, 9, []),
    ]:
        held = [card for at, card in enumerate(hand) if at not in (low, high)]
        answer = {"task": "claim", "hand": held, "low": hand[low], "high": hand[high]}
        answer["picked"] = [hand[at] for at in picked]
        tries = list(both_tries(name, answer, (), hand[low + 1 : high]))
        yield from tries if picked else tries[1:]
    drawn, held = hand[4], (*hand[:4], *hand[5:])
    answer = {"task": "nearest", "hand": held, "drawn": drawn, "card": hand[8]}
    yield from both_tries("nearest", answer, [hand[8]], nearest(held, drawn))


def in_switch(hand):
    for name, up, card, position, places in [
        ("near miss", (1, 3, 4, 8), 5, 2, [5, 6, 7]),
        ("wrong end", (1, 3, 4), 9, 0, [5, 6, 7, 8, 9]),
        ("nowhere", (0, 1, 2, 3, 4, 6, 7, 8, 9), 5, None, [5]),
        ("no place", (0, 3, 4, 9), 5, 1, []),
    ]:
        row = [hand[at] if at in up else None for at in range(10)]
        if not places:
            row[5] = hand[6]
        culprits = () if position is None else clashes(tuple(row), hand[card], position)
        answer = {"task": "fit", "row": row, "card": hand[card], "position": position}
        yield from both_tries(name, answer, culprits, places)


class Explainer:
    """Stands between a child's page and the server. Make it before the page is opened."""

    def __init__(self, child):
        self.child, self.shown = child, 0
        child.page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, page_end):
        self._page_end = page_end
        page_end.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, text):
        if (message := json.loads(text))["type"] == "view":
            if self.shown:
                return
            self.view = message
        self._page_end.send(text)

    def show(self, deck, feedback):
        """As a new game, which takes the place of whatever is being read."""
        table = self.view["table"]
        table["id"] += 1
        table["view"]["feedback"] = feedback
        table["view"]["board"]["options"]["deck"] = deck or None
        self.shown += 1
        # The name tells when this view has been drawn.
        table["players"][table["view"]["seat"]]["name"] = name = f"Ada {self.shown}"
        self._page_end.send(json.dumps(self.view))
        self.child.page.wait_for_function(HAS_NAME, arg=name)
