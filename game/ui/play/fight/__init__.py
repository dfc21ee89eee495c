"""The fight screen: both sides, their dice, the odds and the result, over a part of the board."""
