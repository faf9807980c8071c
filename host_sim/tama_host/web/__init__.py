"""The pet in a browser: one HTML file that runs the shipped firmware on MicroPython's WebAssembly.

`page/` is its HTML and JavaScript, and `runtime/` the Python that stands in for a Pico there.
"""
