"""What the designer's overlay shows and does, with no window."""
