"""The computer's side of the family table. ``host.FamilyHost`` opens and closes these screens."""
