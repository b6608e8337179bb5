"""Code that the readers, checks and patchers of several formats share."""
