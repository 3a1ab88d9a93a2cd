"""Bots play many games by the real rules, for anyone who designs a board or tries house rules."""
