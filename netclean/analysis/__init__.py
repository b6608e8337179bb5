"""Graph analyses that several rules share."""
