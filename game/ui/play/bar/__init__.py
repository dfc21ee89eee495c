"""The bar above the board: the round, the parts of the turn, the goal and the question."""
