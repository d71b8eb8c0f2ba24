"""An empty window of Qt's browser, of the width and height on the command line."""

import sys

from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication

application = QApplication([sys.argv[0]])
window = QWebEngineView()
window.resize(*map(int, sys.argv[1:]))
window.load("about:blank")
window.show()
application.exec()
