"""Who is asking: a browser's identity, its rate limits, and the words that it may not use."""
