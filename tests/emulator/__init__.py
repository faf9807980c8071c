"""A quicker build of rp2040py's processor, for the chip's tests and the benchmark."""
