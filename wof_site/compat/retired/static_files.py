"""What release 1.0.0 found the imports of scripts and style sheets with."""

import re

CSS_IMPORT = re.compile(r'@import "([\w/-]+\.css)";')

# A relative address in quotes after `from`, `import` or `import(`, or in `new URL(`.
MODULE_ADDRESS = (
    r"""(?P<matched>(?P<lead>\b(?:from|import)\s*|\bimport\(\s*|\bnew URL\(\s*)"""
    r"""["'](?P<url>\.\.?/[\w./-]+\.\w+)["'])"""
)
