"""Content folders, the user's folders, and problems found in files."""
