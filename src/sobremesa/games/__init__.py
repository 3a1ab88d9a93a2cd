"""The games. The server meets them only through `registry`."""
