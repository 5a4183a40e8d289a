"""What the system provides: the window, the loop, input, sound and speech."""
