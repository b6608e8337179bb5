"""Find model files, detect their format and read them into the IR."""
