"""The code of `make-image`. It uses only the standard library, so it runs from a bare checkout."""
