"""The table's record: who has played and won what, across evenings."""
