"""Tools for designers: check, examples, simulate."""
