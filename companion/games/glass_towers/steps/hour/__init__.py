"""An Hour: the cards, the reveal, the tellings and the bell."""
