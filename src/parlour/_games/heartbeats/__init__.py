"""Heartbeats: the group wins hearts by knowing each other's taste in music."""
