"""What the steps show: widgets, great moments, and the Tower's light."""
