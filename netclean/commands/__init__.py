"""The implementations of the commands that operate on a single model: `show`, `compat` and `fuse`."""
