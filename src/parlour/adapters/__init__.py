"""Heartbeat11 and Strive for other frameworks: see the modules `pettingzoo` and `openspiel`."""
