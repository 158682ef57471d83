"""Random scheduling cases, one module for each subject."""
