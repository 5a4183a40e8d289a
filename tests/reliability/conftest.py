import sys

# These tests use setsid, resource limits and mounts as Linux has them.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]
