"""Score books: what a group has played, across tables and evenings."""
