"""What the box keeps on disk. It holds JSON and does not interpret it."""
