"""Every sentence, worded from values."""
