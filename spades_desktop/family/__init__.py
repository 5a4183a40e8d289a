"""The family table: a server on the home network, at which each phone's browser is a seat."""
