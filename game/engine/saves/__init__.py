"""Saves. This file imports nothing, so that a menu can list saves without waiting for the compiler."""
