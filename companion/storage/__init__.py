"""What the box keeps on disk, and the edits that can be made to it there."""
