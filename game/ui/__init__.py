"""The window: the only place that draws or reads input."""
