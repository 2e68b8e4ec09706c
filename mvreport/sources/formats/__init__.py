"""One module for each kind of file, and `detect`, which tells them apart."""
