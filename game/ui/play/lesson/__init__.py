"""A lesson on the play screen: the coach's panel, and the pointer."""
