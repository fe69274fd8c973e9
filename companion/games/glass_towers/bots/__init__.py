"""How the bots think. Each step says when they act."""
