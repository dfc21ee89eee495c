"""The small pictures on a board, kept at the sizes in use: pawns, counters, badges, plates and troops."""
