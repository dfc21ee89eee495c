"""Finds and reads fonts: the built-in ones, a game's own and the system's. HarfBuzz is imported only to open one."""
