"""Heartbeats on paper."""
