"""Runs a check or a fix on many models, in this thread or on workers, and reports them in a stable order."""
