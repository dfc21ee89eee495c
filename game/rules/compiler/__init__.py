"""From declarations to Python functions. Only text built from the checked tree is ever compiled."""
