"""Counts the ways to play the next turns of a match. A turn is all that one seat decides before the next is asked."""

from game import Match

DRAUGHTS = [7, 49, 302, 1_469, 7_361, 36_768, 179_740]
"""The known counts for English draughts, from the opening."""


def turn_counts(match: Match, most: int) -> list[int]:
    """For 1 turn, 2 turns and so on."""
    counts = [0] * most

    def follow(before: Match, done: int) -> None:
        for move in before.legal_moves():
            after = before.copy()
            after.play(move)
            ended = after.to_act != before.to_act
            counts[done] += ended
            if after.result is None and done + ended < most:
                follow(after, done + ended)

    follow(match, 0)
    return counts
