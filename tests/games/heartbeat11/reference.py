"""The rules once more, slow and literal: pawns walk field by field, and every text is tried."""

from itertools import combinations

COUNTS = {"A": 1, "2": 2, "3": 3, "5": 5, "6": 6, "8": 8, "9": 9, "10": 10, "Q": 12}
SLOTS = ["h1", "h2", "h3", "h4"]


class Forbidden(Exception):
    pass


def require(condition):
    if not condition:
        raise Forbidden


class Reference:
    def __init__(self, position):
        self.players = position["players"]
        self.house_rules = position["house_rules"]
        self.seat = position["to_move"]
        self.track = 64 if self.players == 2 else 16 * self.players
        self.pawns = [
            {"seat": seat, "at": place, "owes": place in position["owing"]}
            for seat, places in enumerate(position["pawns"])
            for place in places
        ]

    def start_of(self, seat):
        return seat * self.track // self.players

    def of(self, seat):
        return [pawn for pawn in self.pawns if pawn["seat"] == seat]

    def on(self, place, seat=None):
        among = self.of(seat) if place in SLOTS else self.pawns
        return next((pawn for pawn in among if pawn["at"] == place), None)

    def protected(self, field):
        return bool(pawn := self.on(field)) and self.start_of(pawn["seat"]) == field

    def partner(self):
        return (self.seat + self.players // 2) % self.players

    def colour(self):
        home = sum(pawn["at"] in SLOTS for pawn in self.of(self.seat))
        done = self.house_rules["teams"] and home == self.house_rules["pawns"]
        return self.partner() if done else self.seat

    def mine(self, place):
        pawn = self.on(place, self.colour())
        require(pawn and pawn["seat"] == self.colour())
        return pawn

    def land(self, pawn, place):
        if victim := self.on(place, pawn["seat"]):
            self.pawns.remove(victim)
        pawn["at"] = place

    def start(self):
        seat = self.colour()
        require(len(self.of(seat)) < self.house_rules["pawns"])
        require(not self.protected(self.start_of(seat)))
        pawn = {"seat": seat, "at": None, "owes": False}
        self.land(pawn, self.start_of(seat))
        self.pawns.append(pawn)

    def fits_home(self, seat, first, count):
        slots = SLOTS[first : first + count]
        return len(slots) == count and not any(self.on(slot, seat) for slot in slots)

    def forward(self, pawn, count):
        seat, at = pawn["seat"], pawn["at"]
        if at in SLOTS:
            require(self.fits_home(seat, SLOTS.index(at) + 1, count))
            return self.land(pawn, SLOTS[SLOTS.index(at) + count])
        for left in range(count, 0, -1):
            at = (at + 1) % self.track
            if at == self.start_of(seat):
                if not pawn["owes"] and self.fits_home(seat, 0, left):
                    return self.land(pawn, SLOTS[left - 1])
                require(pawn["owes"] or self.house_rules["home"] == "lap")
                pawn["owes"] = False
            require(not self.protected(at))
        return self.land(pawn, at)

    def back(self, pawn):
        at = pawn["at"]
        require(at not in SLOTS)
        for left in (3, 2, 1, 0):
            at = (at - 1) % self.track
            require(not self.protected(at))
            if at == self.start_of(pawn["seat"]):
                pawn["owes"] = left > 0 and (pawn["owes"] or self.house_rules["shortcut"] != "any")
        self.land(pawn, at)

    def seven(self, first, count, second):
        pawn = self.mine(first)
        named_before = self.on(second, self.colour())
        self.forward(pawn, count)
        other = self.mine(second)
        require(other is not pawn)
        require(other is named_before or other["seat"] != pawn["seat"])
        self.forward(other, 7 - count)

    def jack(self, low, high):
        one, two = self.on(low), self.on(high)
        require(one["seat"] != two["seat"])
        for pawn in (one, two):
            own_trade = self.house_rules["start_trade"] and pawn["seat"] == self.colour()
            require(own_trade or not self.protected(pawn["at"]))
        require(self.house_rules["jack"] == "any" or self.colour() in (one["seat"], two["seat"]))
        one.update(at=high, owes=False)
        two.update(at=low, owes=False)

    def attempts(self, rank):
        """Every text for this rank that names pawns in play, with what it would do."""
        places = list(dict.fromkeys(pawn["at"] for pawn in self.pawns))
        if rank in ("A", "K"):
            yield f"{rank}:start", Reference.start
        count = 7 if rank == "7" and self.house_rules["seven"] == "one_or_two" else COUNTS.get(rank)
        for place in places:
            if count:
                yield f"{rank}:{place}", lambda on, p=place: on.forward(on.mine(p), count)
            if rank == "4":
                yield f"4:{place}", lambda on, p=place: on.back(on.mine(p))
        if rank == "7":
            side = self.of(self.seat) + (self.of(self.partner()) * self.house_rules["teams"])
            ours = list(dict.fromkeys(pawn["at"] for pawn in side))
            for split in ((a, n, b) for a in ours for n in range(1, 7) for b in ours):
                a, n, b = split
                yield f"7:{a}+{n},{b}+{7 - n}", lambda on, s=split: on.seven(*s)
        if rank == "J":
            for pair in combinations(sorted(set(places) - set(SLOTS)), 2):
                yield f"J:{pair[0]}x{pair[1]}", lambda on, p=pair: on.jack(*p)

    def outcomes(self, rank):
        """Each text's pawns and debts afterwards, or `None` where it is forbidden."""
        found = {}
        for text, action in self.attempts(rank):
            after = object.__new__(Reference)
            after.__dict__ = {**self.__dict__, "pawns": [dict(pawn) for pawn in self.pawns]}
            try:
                action(after)
                found[text] = after.listed()
            except Forbidden:
                found[text] = None
        return found

    def listed(self):
        pawns = [
            sorted((pawn["at"] for pawn in self.of(seat)), key=lambda at: (at in SLOTS, at))
            for seat in range(self.players)
        ]
        return pawns, sorted(pawn["at"] for pawn in self.pawns if pawn["owes"])
