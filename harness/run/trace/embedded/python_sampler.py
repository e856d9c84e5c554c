# Runs a program, and reports its stack on standard error: often, or else only as it crashes.
import faulthandler
import os
import runpy
import sys

report = os.dup(2)
os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
if os.environ["MAZEBENCH_SAMPLE"] == "crash":
    faulthandler.enable(report, all_threads=False)
else:
    faulthandler.dump_traceback_later(0.004, repeat=True, file=report)
runpy.run_path(sys.argv[0], run_name="__main__")
