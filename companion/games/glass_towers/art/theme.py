"""Lit glass against a night sky."""

from companion.api import Theme

THEME = Theme(
    texture="night",
    title_font="Marcellus",
    title_weight=400,
    ground=(13, 12, 34),
    plate=(29, 28, 62),
    ink=(245, 242, 255),
    faint=(176, 174, 212),
    accent=(255, 208, 102),
    alarm=(255, 122, 122),
    sides=((110, 214, 255), (255, 142, 100)),
)
