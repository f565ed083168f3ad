"""The parts of scripts/train_heartbeat11.py that numba compiles."""
