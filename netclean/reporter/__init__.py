"""Renders results as terminal text, JSON, Markdown and CI formats. Only the terminal output uses rich."""
