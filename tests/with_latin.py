"""The `gridwit` command with one more genre. Try `python tests/with_latin.py serve`."""

from gridwit.cli import main
from gridwit.genres import MODULES

# A worker process runs this file again, as far as the guard, so it has the genre too.
MODULES["latin"] = "latin.genre"

if __name__ == "__main__":
    main()
