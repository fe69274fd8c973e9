"""One file for each name in `PearlDivers.steps`."""
