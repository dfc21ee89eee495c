"""What compiled rules act on and call while a match is played."""
