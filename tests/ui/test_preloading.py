import subprocess
import sys

SCRIPT = """
import sys, threading
from headgen import generate
from headgen.ui import preloading

preloading.start()
assert threading.active_count() == 1 and "spacy" not in sys.modules
generate("The harbour board voted on Monday to dredge the east channel.")
preloading.start()
preloading.wait_for_imports()
assert {"gensim.models", "nltk"} <= set(sys.modules)
for thread in threading.enumerate():
    if thread.name.startswith("preloading"):
        thread.join()
assert sys.modules["headgen.ui.tour.faults"]._search_samples.cache_info().currsize
assert sys.modules["headgen.ui.workbench"]._sample_cells("en", "library")
"""


def test_preloading_waits_for_a_first_headline_and_then_prepares_the_other_pages():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
