import sys

from capers.builder.cli import main

sys.exit(main())
