import wof_site.compat  # noqa: F401  (The names of earlier releases.)
