"""Reading the owner's config, and the files that it names."""
