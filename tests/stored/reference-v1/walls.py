"""Counts the walls."""
import sys

print(sys.stdin.read().count("#"))
