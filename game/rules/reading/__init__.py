"""From the files of a scenario to checked declarations."""
