"""Two Spanish table games, played on phones from one small server."""
