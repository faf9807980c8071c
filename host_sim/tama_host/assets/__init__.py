"""Compiles the editable art, acts, fonts and words of firmware/assets for the device."""
