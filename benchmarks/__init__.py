"""Speed through the library, the command line and the browser: `python -m benchmarks --help`."""
