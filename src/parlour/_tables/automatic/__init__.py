"""What a table does by itself: bots move, clocks and time limits run out, and a deputy is named."""
