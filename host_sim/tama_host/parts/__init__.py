"""Models of the optional parts, which the simulator and the emulated chip share."""
