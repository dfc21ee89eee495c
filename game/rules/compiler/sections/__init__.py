"""Compiles each section of a scenario."""
