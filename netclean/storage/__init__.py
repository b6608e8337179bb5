"""Read files from local, git and remote stores, and write local files atomically."""
