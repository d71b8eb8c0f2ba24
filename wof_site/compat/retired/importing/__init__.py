"""The steps of release 1.0.0's reader, as they were. Today's reader has no like of them."""
