"""Computer players. Each decides from its own seat's ``View`` alone."""
