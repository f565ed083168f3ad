"""Heartbeats' music at a table: what guests bring, the decks, and what the group has heard."""
