"""The format-neutral intermediate representation (IR) of a model, and the edits that fixes make to it."""
