"""Sobremesa beside boardgame.io and Colyseus. Run `npm ci` here, then `python -m bench`."""
