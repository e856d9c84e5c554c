# A Kattis problem package in the legacy format. That format has no key for the time limit: set 1 s
# on the judge (Java: 2 s and 64 MiB).
name: Through the Maze
source: After HDU 1026, Ignatius and the Princess I
license: permission
rights_owner: The mazebench authors
validation: custom
limits:
  memory: 32
  output: 8
