"""Routes, sockets and limits."""
