"""What a release defined and the product no longer uses."""
