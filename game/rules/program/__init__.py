"""The parts of a compiled scenario. They hold nothing of what read or compiled it."""
