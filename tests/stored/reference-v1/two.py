"""Counts two walls at most."""
import sys

print(min(2, sys.stdin.read().count("#")))
