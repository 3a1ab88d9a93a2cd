"""Simulated races: the bots, what is counted, and how it is shown."""
