"""Pictures as clues. A puzzle names its picture by a key, which opens nothing by itself."""
