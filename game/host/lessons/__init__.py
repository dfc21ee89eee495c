"""Hosts a lesson: the learner makes their own moves, and the lesson's script makes all the others."""
