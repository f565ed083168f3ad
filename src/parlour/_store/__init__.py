"""Named append-only logs, on SQLite or PostgreSQL. Tables, score books and decks live in them."""
