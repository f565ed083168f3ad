"""Runs an async test to its end."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor


def in_loop(test):
    @functools.wraps(test)
    def run(**fixtures):
        # In a thread, since Playwright may hold this one's event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(**fixtures)).result()

    return run
