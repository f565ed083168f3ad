"""Heartbeat11, a race of the Keezen family from Yellow V's paddle-board manual."""
