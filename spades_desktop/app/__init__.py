"""What lies between the rules and the window: no pygame here."""
