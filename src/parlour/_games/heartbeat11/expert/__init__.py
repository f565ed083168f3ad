"""The expert: learned values of pawns, a plan for its own hand, and a search over the replies."""
