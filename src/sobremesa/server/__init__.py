"""Tables over HTTP and WebSocket, for any game in the registry."""
