"""What every game shares: the protocol, seeded chance, refusals and the log. No game, no I/O."""
