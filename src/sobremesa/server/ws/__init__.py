"""WebSockets between pages and tables. The `websockets` library makes the handshake and frames."""
