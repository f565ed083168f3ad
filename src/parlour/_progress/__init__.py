"""Progress without an account: the games that one person played against bots, and their rating."""
