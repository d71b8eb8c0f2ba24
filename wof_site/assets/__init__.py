"""Makes our style sheets and scripts smaller, and fit for older browsers.

The parsers are pure Python, so that the game installs on every system with no compiler.
"""
