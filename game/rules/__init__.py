"""The rule language: YAML in, a checked and compiled scenario out."""
