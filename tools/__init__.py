"""What `build.py` runs for contributors. None of it is in the package."""
