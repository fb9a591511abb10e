import os
import subprocess
import sys

from support import write

PROGRAM = """
import os, threading
from sumptide.render import workers

if __name__ == "__main__":
    # With a second thread, even Linux starts its workers as new Pythons.
    threading.Thread(target=threading.Event().wait, daemon=True).start()
    workers.cores, before = lambda: 2, dict(os.environ)
    print(workers.ordered_map(abs, [-1, -2]), os.environ == before)
"""


def test_new_pythons_import_nothing_from_the_present_folder_and_the_environment_is_left_as_it_was(tmp_path):
    write(tmp_path, {"program.py": PROGRAM, "club/multiprocessing.py": "open('imported', 'w')"})
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    command = [sys.executable, tmp_path / "program.py"]
    done = subprocess.run(command, cwd=tmp_path / "club", env=environment, capture_output=True, text=True)
    assert done.stdout == "[1, 2] True\n" and not (tmp_path / "club/imported").exists()
