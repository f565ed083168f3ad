"""How long a game takes."""

from pathlib import Path

from parlour._core.length import MeasuredLength

# The seconds are assumed, not measured. They let most games of two Keezen pairs end within the
# 50 minutes that the Dutch championship allows.
LENGTH = MeasuredLength(
    Path(__file__).with_name("length.json"), seconds_a_choice=8, seconds_if_forced=4
)
