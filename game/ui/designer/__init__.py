"""What a designer gets over the play screen: live reload, and the overlay that explains a match."""
