"""Simulated rainbows: what is counted, and how it is shown."""
