"""How large a deck may be."""

from sobremesa.engine.text import MAX_NAME, MAX_TEXT

MAX_DECK_BYTES = 2 * 2**20
MAX_UNPACKED_BYTES = 20 * 2**20
MAX_PROMPTS = 5_000
MAX_PROMPT_CHARS = MAX_TEXT
MAX_CATEGORY_CHARS = MAX_NAME
MAX_DEPTH = 32

# These bound the work done before the prompts can be counted. A full deck fits in them.
MAX_FILLED_ROWS = 6_000
MAX_LINES = 100_000
MAX_COLUMNS = 100
MAX_ELEMENTS = 200_000  # of JSON, YAML or XML
