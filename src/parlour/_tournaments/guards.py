"""Which of a table's ordinary actions make sense in a tournament. All others are refused."""

from parlour._core.refusals import refusal
from parlour._tables import actions
from parlour._tables.state.room import STAND_IN, Room

_IN_HALL = {"configure", "seat", "unseat", "remove", "leave", "profile"}
_IN_HALL |= {"pass_host", "drop_device", "answer"}


def require_allowed(room: Room, action: actions.Action) -> None:
    if room.round:
        # Not a stronger bot, which would play better than the person could.
        is_usual_bot = isinstance(action, actions.StandIn) and action.level in (None, STAND_IN)
        allowed = is_usual_bot or isinstance(action, actions.Resign)
    else:
        allowed = not room.tournament or action.do in _IN_HALL
    if not allowed:
        raise refusal("tables", "in_tournament")
