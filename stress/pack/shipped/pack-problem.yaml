name: Through the Maze
uuid: cad9a34a-f78e-4314-9380-e054c9502e16
source: After HDU 1026, Ignatius and the Princess I
license: permission
rights_owner: The mazebench authors
limits:
  # HDU allows 32 MiB, but DOMjudge sets 128 aside before it starts Java.
  memory: 256
  output: 8
