"""From an edge on a wire to an offer taken at a station."""
