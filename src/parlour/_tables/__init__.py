"""Seats, turns and presence. A table knows no game by name, and nothing of HTTP."""
