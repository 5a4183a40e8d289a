"""Turns what one reader may know into the words and parts of that reader's screen."""
