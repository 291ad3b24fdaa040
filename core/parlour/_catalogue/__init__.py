"""What is on offer: plugins, mods and variants, as listings."""
