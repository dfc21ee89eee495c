"""A person's answer: from clicks and keys to one of a question's moves."""
