"""The players' page. Pages go down as server-sent events, and taps come up."""
