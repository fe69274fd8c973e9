"""What `companion doctor` and the owner's Health find, with the cure for each fault."""
