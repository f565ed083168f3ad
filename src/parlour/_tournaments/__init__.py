"""A tournament: a hall that people gather in, and a table for each game of each round."""
