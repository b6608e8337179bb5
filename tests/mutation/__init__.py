"""Mutation testing: random defects in valid models, with the results of netclean and the real runtimes on them."""
