"""Check, fix and save one loaded model."""
