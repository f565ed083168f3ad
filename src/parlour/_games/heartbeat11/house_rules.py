"""What a table may choose: its head count and its house rules."""

from parlour._core.types import HouseRules, RuleValue

PLAYER_COUNTS = (2, 3, 4, 5, 6, 7, 8)
#: The head counts that can play in pairs.
TEAM_COUNTS = (4, 6, 8)

#: The default first, which is the printed rule.
HOUSE_RULE_VALUES: dict[str, tuple[RuleValue, ...]] = {
    "jack": ("any", "own"),
    "seven": ("two", "one_or_two"),
    "teams": (False, True),
    "pawns": (4, 2, 3),
    "quick_start": (False, True),
    "home": ("lap", "wait"),
    "shortcut": ("from_start", "any"),
    "start_trade": (False, True),
    "deck": ("full", "thirteen"),
}
DEFAULTS: HouseRules = {option: values[0] for option, values in HOUSE_RULE_VALUES.items()}
