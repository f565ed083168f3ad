"""How long a game takes."""

from pathlib import Path

from parlour._core.length import MeasuredLength

# The seconds are assumed, not measured. They give the ten minutes that the game's makers state.
# A guess counts as a turn of its own.
LENGTH = MeasuredLength(
    Path(__file__).with_name("length.json"), seconds_a_choice=5, seconds_if_forced=2
)
