"""Runs a match for the people at a table. It is the window's one door to the engine, and uses no pygame.

This file imports nothing, so that the menu can use `library` and `seating` without waiting for the compiler.
"""
