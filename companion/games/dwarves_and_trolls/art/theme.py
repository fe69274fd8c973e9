"""Ink on a campaign map."""

from companion.api import Theme

THEME = Theme(
    texture="parchment",
    title_font="PT Serif",
    title_weight=700,
    ground=(226, 208, 168),
    plate=(244, 233, 204),
    ink=(40, 28, 18),
    faint=(96, 74, 50),
    accent=(24, 72, 112),
    alarm=(150, 28, 22),
    sides=((24, 72, 112), (52, 88, 30)),
)
