"""Build each model's `Options` from flags, API keywords and configuration files."""
