"""Strive, a duel of laying cards in formations, first published by Hoyar Games."""
