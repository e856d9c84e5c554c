# Checks a program's syntax, and prints the real interpreter: a version manager's shim is slow to
# start.
import sys

sys.tracebacklimit = 0
path = sys.argv[1]
try:
    compile(open(path, "rb").read(), path, "exec")
except SyntaxError as error:
    sys.stderr.write("%s:%s: error: %s\n" % (path, error.lineno, error.msg))
    raise
sys.stdout.write(sys.executable)
