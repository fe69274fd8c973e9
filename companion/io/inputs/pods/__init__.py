"""Picos on USB, running `firmware/`: stations with three buttons and a lamp, and the Tower."""
