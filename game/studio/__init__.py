"""Tools for designers: making, checking, simulating, inspecting and packing games."""
