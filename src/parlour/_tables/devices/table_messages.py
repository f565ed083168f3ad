"""Builds what devices are told of a table, from named fields only. The shapes are in wire.py."""

from collections.abc import Callable, Sequence

import orjson

from parlour._bots.ladder import OPPONENTS
from parlour._core.refusals import Refusal, RefusalBody, refusal_body
from parlour._tables.commands import credentials, requests, seating, take_backs, teams
from parlour._tables.commands.starting import check_ready
from parlour._tables.devices import length, wire
from parlour._tables.devices.device import Device
from parlour._tables.devices.presence import Presence
from parlour._tables.devices.wire import encoded
from parlour._tables.extension import Extension
from parlour._tables.services import log
from parlour._tables.state.company import Company
from parlour._tables.state.match import Match
from parlour._tables.state.room import Credential, Request, Room
from parlour._tables.state.viewer import Viewer
from parlour._tables.table import Table

#: For each token of a device's hello: its credential, or None if it no longer works.
Held = list[Credential | None]


class TableMessages:
    """The table as it stands, for any device."""

    def __init__(
        self, table: Table, extensions: Sequence[Extension], present: Presence, company: Company
    ) -> None:
        self._table, self._extensions = table, extensions
        self._present, self._company = present, company
        self._people = _people(table.state.room, company)
        self._teams = teams.as_seated(table.state.room)
        in_lobby, bot_pause = table.state.phase == "lobby", table.services.pace.bot_pause
        self._length = length.of_next_game(table.state.room, bot_pause) if in_lobby else None
        self._not_ready = _not_ready(table, extensions)

    def for_device(self, device: Device) -> wire.TableMessage:
        table, state, company = self._table, self._table.state, self._company
        room, asked = state.room, state.take_back
        held = [room.credential(each) for each in device.token_hashes]
        own = {each.id for each in device.viewer.people}
        return {
            "type": "table",
            "code": table.code,
            "phase": state.phase,
            "settings": {
                "game": room.game,
                "house_rules": room.house_rules,
                "preset": room.preset.name if room.preset else None,
                "following": room.preset.following if room.preset else [],
                "most_seats": room.most_seats,
                "clock": room.clock,
                "hints": room.hints,
                "locked": room.locked,
                "children": room.children,
            },
            "people": self._people,
            "take_back": (
                {"by": asked.by, "waiting": take_backs.waiting_for(state, asked)} if asked else None
            ),
            "finishers": _finishers(state.match),
            "can_resign": state.match is not None and state.match.can_be_resigned,
            "given": state.match.given if state.match else None,
            "managers": sum(each.manages and each.tied_to is None for each in room.credentials),
            "team_size": teams.size(room),
            "teams": self._teams,
            "length": self._length,
            "not_ready": self._not_ready,
            "store_fault": table.services.store_fault,
            "reached": table.services.reached or self._present.reached,
            "tvs": self._present.tvs,
            "extras": _extras(table, self._extensions, device.viewer),
            "you": [each.person if each else None for each in held],
            "valid": [each is not None for each in held],
            "host_token": _first(held, room.manages),
            "requests": [
                shown for each in room.requests if (shown := _request(room, company, each, held))
            ],
            "notices": [
                {"id": each.id, "person": each.person, "code": each.code, "name": each.name}
                for each in room.notices
                if each.person in own
            ],
            "devices": [] if device.viewer.tv else _devices(room, company, held),
        }


def summary(table: Table, company: Company, token_hash: str | None) -> wire.TableSummary:
    state, room = table.state, table.state.room
    credential = room.credential(token_hash)
    return {
        "code": table.code,
        "game": room.game,
        "title": room.definition.title,
        "phase": state.phase,
        "names": [each.name for each in room.seated()],
        "people": _people(room, company),
        "host": room.host,
        "you": credential.person if credential else None,
        "to_move": state.to_move,
        "result": state.match.result if state.match else None,
        "finishers": _finishers(state.match),
        "practice": state.match is not None and state.match.given is not None,
        "locked": room.locked,
        "tournament": None,
        "round": None,
    }


def _people(room: Room, company: Company) -> list[wire.Person]:
    host = room.host if room.deputy is None else room.deputy
    return [
        {
            "id": each.id,
            "name": each.name,
            "face": each.face,
            "colour": each.colour,
            "seat": each.seat,
            "bot": each.bot,
            "level": _level(room, each.bot),
            "stand_in": each.stand_in,
            "left": each.left,
            "program": each.is_program,
            "online": each.bot is not None or each.id in company.people,
            "away": company.is_away(each),
            "host": each.id == host,
            "sent_to_watch": each.sent_to_watch,
        }
        for each in room.people
    ]


def _level(room: Room, bot: str | None) -> int | None:
    opponent = OPPONENTS.get(bot or "")
    return opponent.number if opponent and bot in room.definition.strategies else None


def _finishers(match: Match | None) -> list[wire.Finisher]:
    if match is None or match.result is None:
        return []
    players = [(each, match.players[each]) for each in match.holders]
    return [
        {"id": person, "name": each.name, "face": each.face, "colour": each.colour}
        for person, each in players
    ]


def _request(room: Room, company: Company, request: Request, held: Held) -> wire.Request | None:
    """None for a device that has nothing to do with it, and once its sender has gone."""
    asked_with = _first(held, lambda each: requests.is_asked_by(request, each))
    answer_with = _first(held, lambda each: requests.may_answer(room, company, request, each))
    if asked_with is None and (answer_with is None or not requests.asker_is_here(company, request)):
        return None
    if request.kind == "seat":
        name = seating.find(room, request.asker).name
    else:
        name = next(each.label for each in room.credentials if each.id == request.asker)
    seconds = requests.granted_in(room, company, request)
    return {
        "id": request.id,
        "kind": request.kind,
        "name": name,
        "target": request.target,
        "asked_with": asked_with,
        "answer_with": answer_with,
        "granted_in_ms": None if seconds is None else round(seconds * 1000),
    }


def _devices(room: Room, company: Company, held: Held) -> list[wire.KnownDevice]:
    own = list(filter(None, held))
    listed = {each.id: each for mine in own for each in credentials.droppable_by(room, mine)}
    return [
        {
            "id": each.id,
            "person": each.person,
            "label": each.label,
            "added_at": each.added_at,
            "online": each.id in company.credentials,
            "this": each in own,
        }
        for each in listed.values()
    ]


def _first(held: Held, fits: Callable[[Credential], bool]) -> int | None:
    return next((index for index, each in enumerate(held) if each and fits(each)), None)


def _not_ready(table: Table, extensions: Sequence[Extension]) -> RefusalBody | None:
    try:
        if table.state.phase != "playing":
            check_ready(table, extensions)
    except Refusal as cause:
        return refusal_body(cause)
    except Exception:
        log.exception("Could not tell whether a table is ready.")
    return None


def _extras(table: Table, extensions: Sequence[Extension], viewer: Viewer) -> dict[str, object]:
    extras: dict[str, object] = {}
    for extension in extensions:
        try:
            if (extra := extension.extra(table, viewer)) is not None:
                extras[extension.name] = orjson.Fragment(encoded(extra))
        except Exception:
            # The game goes on without it.
            log.exception("The extension %s failed to draw its part.", extension.name)
    return extras
