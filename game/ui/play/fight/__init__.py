"""The fight screen: both sides, their dice, the odds and the result, beside the board or over a part of it."""
