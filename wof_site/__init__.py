from wof_site import compat  # noqa: F401  (The names of earlier releases.)
