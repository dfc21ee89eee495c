"""What has happened, as people are told it: the feed of events, scenes and fights made of them, and the log."""
