"""Puzzles for any game that has them: the sets, the daily one, the search and a try."""
