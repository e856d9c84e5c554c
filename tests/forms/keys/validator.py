"""A key comes with its door, and a door with its key."""
import sys

cells = sys.stdin.read()
for key in "abc":
    if (key in cells) != (key.upper() in cells):
        sys.exit(f"the key {key} and its door do not come together")
