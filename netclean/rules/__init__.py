"""The format-neutral rules. Each module whose name has no leading underscore is one rule; its docstring is its page."""
