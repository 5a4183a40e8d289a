"""The product's public contract: notation, records, rules files and the bot protocol."""
