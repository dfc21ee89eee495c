"""The table's record, as a screen."""
