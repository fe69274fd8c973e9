"""How often a bot does each thing that it need not do. Each step says when it acts."""

SACRIFICES = 0.1  # invokes Misfortune to save a comrade
STUMBLES = 0.03  # invokes it for the story's sake
OPPOSES = 0.4  # in a scene that needs no conflict
ADDS_A_TRAIT = 0.6
