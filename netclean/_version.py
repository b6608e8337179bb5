"""The package version, in a leaf module that every layer may import."""

__version__ = "0.3.0"
