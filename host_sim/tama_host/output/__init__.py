"""What the commands write: files that may be the owner's, and text for the terminal."""
