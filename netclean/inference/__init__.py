"""Abstract interpretation of a model: infers each value's dtype, its shape and, for a small tensor, its elements."""
