"""Every refusal and warning, in Spanish and English."""

from sobremesa.decks import limits
from sobremesa.decks.cleaning import clean
from sobremesa.decks.model import DeckError, DeckWarning, Place

_QUOTED_CHARS = 80
_COPY_ES = "Copia las cartas y pégalas como texto, una por línea."
_COPY_EN = "Copy the prompts and paste them as text, one to a line."

# A key's part before the dot is the public code.
_WORDS = {
    "too_large.file": (
        "El archivo supera el límite de 2 MiB. Guarda solo las cartas, como CSV.",
        "The file is over the limit of 2 MiB. Save only the prompts, as CSV.",
    ),
    "too_large.unpacked": (
        "El libro supera el límite de 20 MiB al descomprimirlo. Guarda las cartas como CSV.",
        "The workbook is over the limit of 20 MiB once unpacked. Save the prompts as CSV.",
    ),
    "too_large.prompts": (
        f"El archivo supera el límite de {limits.MAX_PROMPTS} cartas. Divídelo en varios.",
        f"The file is over the limit of {limits.MAX_PROMPTS:,} prompts. Split it into several.",
    ),
    "too_large.prompt": (
        f"la carta «{{text}}» supera el límite de {limits.MAX_PROMPT_CHARS} caracteres. Acórtala.",
        f"the prompt “{{text}}” is over the limit of {limits.MAX_PROMPT_CHARS} characters. "
        "Shorten it.",
    ),
    "too_large.depth": (
        f"El JSON supera el límite de {limits.MAX_JSON_DEPTH} niveles de anidación. "
        "Guarda las cartas como una lista simple.",
        f"The JSON is over the limit of {limits.MAX_JSON_DEPTH} levels of nesting. "
        "Save the prompts as a simple list.",
    ),
    "too_large.columns": (
        f"hay datos más allá del límite de {limits.MAX_COLUMNS} columnas. "
        "Pon una carta por fila y borra las columnas que sobren.",
        f"there is data past the limit of {limits.MAX_COLUMNS} columns. "
        "Put one prompt on each row, and delete the columns that are not needed.",
    ),
    "too_large.cells": (
        f"El archivo tiene demasiadas filas o celdas para un mazo (el límite es de "
        f"{limits.MAX_PROMPTS} cartas). Copia solo las cartas a un archivo nuevo.",
        f"The file has too many rows or cells for a deck (the limit is {limits.MAX_PROMPTS:,} "
        "prompts). Copy only the prompts into a new file.",
    ),
    "not_a_deck.document": (
        f"Es un documento {{format}}, que no se puede leer como mazo. {_COPY_ES}",
        f"This is a document in {{format}} format, which cannot be read as a deck. {_COPY_EN}",
    ),
    "not_a_deck.spreadsheet": (
        "Es una hoja de cálculo {format}, que no se puede leer. Expórtala como .xlsx o CSV.",
        "This is a spreadsheet in {format} format, which cannot be read. "
        "Export it as .xlsx or CSV.",
    ),
    "not_a_deck.old_office": (
        "Es un archivo antiguo de Office (.xls, .doc) o tiene contraseña. "
        "Guárdalo como .xlsx o CSV, sin contraseña.",
        "This is an old Office file (.xls, .doc), or one with a password. "
        "Save it as .xlsx or CSV, with no password.",
    ),
    "not_a_deck.picture": (
        "Es una imagen o un vídeo, y su texto no se puede leer. Escribe o pega las cartas.",
        "This is a picture or a video, and its text cannot be read. Type or paste the prompts.",
    ),
    "not_a_deck.archive": (
        "Es un archivo comprimido. Descomprímelo y elige el mazo que contiene.",
        "This is a compressed archive. Unpack it and pick the deck inside.",
    ),
    "not_a_deck.binary": (
        "El archivo no es texto ni un libro .xlsx. Guarda las cartas como CSV, .xlsx o texto.",
        "The file is neither text nor an .xlsx workbook. Save the prompts as CSV, .xlsx or text.",
    ),
    "damaged.workbook": (
        "El libro está dañado o incompleto. Ábrelo y guárdalo de nuevo como .xlsx o CSV.",
        "The workbook is damaged or incomplete. Open it and save it again as .xlsx or CSV.",
    ),
    "damaged.entities": (
        "El libro declara entidades XML, que no se admiten. Guárdalo de nuevo como .xlsx o CSV.",
        "The workbook declares XML entities, which are not allowed. Save it again as .xlsx or CSV.",
    ),
    "damaged.json": (
        "El JSON está mal formado en la línea {line}, columna {column}. "
        "Revisa allí las comillas, las comas y los corchetes.",
        "The JSON is malformed at line {line}, column {column}. "
        "Check the quotes, commas and brackets there.",
    ),
    "damaged.quotes": (
        "unas comillas se abren y no se cierran. Ciérralas o quítalas.",
        "a quotation mark is opened and never closed. Close it or remove it.",
    ),
    "no_prompts": (
        "No hay ninguna carta. Escribe una por línea, o en una columna llamada «texto».",
        "There are no prompts. Write one to a line, or in a column named “text”.",
    ),
    "ambiguous": (
        "varias columnas podrían contener las cartas: {columns}. "
        "Pon el encabezado «texto» solo a la correcta.",
        "several columns could hold the prompts: {columns}. "
        "Give the heading “text” to the right one only.",
    ),
    "impossible_deck.value": (
        "el valor «{value}» no es un número entero del 1 al {top}. Corrígelo, o escribe «comodín».",
        "the value “{value}” is not a whole number from 1 to {top}. Correct it, or write “wild”.",
    ),
    "impossible_deck.wildcards": (
        "un mazo exacto tiene como mucho {most} comodines, y este sobra. Dale un valor.",
        "an exact deck has at most {most} wildcards, and this is one more. Give it a value.",
    ),
    "impossible_deck.categories": (
        "un mazo exacto tiene como mucho {most} categorías, y «{category}» sobra. "
        "Usa una de estas: {known}.",
        "an exact deck has at most {most} categories, and “{category}” is one more. "
        "Use one of these: {known}.",
    ),
    "impossible_deck.flat": (
        "todas las cartas, desde esta, valen {value}, y ninguna supera a otra. "
        "Usa al menos dos valores distintos.",
        "every card from this one on is worth {value}, so none beats another. "
        "Use at least two different values.",
    ),
    "not_exact.count": (
        "Los valores no se usan: un mazo exacto tiene {size} cartas, y este tiene {count}.",
        "The values are not used: an exact deck has {size} cards, and this one has {count}.",
    ),
    "not_exact.hole": (
        "falta el valor, así que no se usa ninguno. Un mazo exacto lo lleva en cada fila.",
        "the value is missing, so none is used. An exact deck has one on every row.",
    ),
    "empty_prompt": (
        "no tiene texto de carta, y se ha omitido.",
        "it has no prompt, and was left out.",
    ),
    "duplicate": (
        "«{text}» repite la fila {first}, y se ha omitido.",
        "“{text}” repeats row {first}, and was left out.",
    ),
    "skipped_row": (
        "«{text}» parece un título o una nota, no una carta, y se ha omitido.",
        "“{text}” looks like a heading or a note, not a prompt, and was left out.",
    ),
    "skipped_part": (
        "Se ha omitido «{name}»: está oculta o no parece parte del mazo.",
        "“{name}” was left out: it is hidden, or does not look like part of the deck.",
    ),
    "extra_cells": (
        "tiene más celdas que el encabezado. Comprueba que la carta está entera.",
        "it has more cells than the header. Check that the prompt is whole.",
    ),
    "unknown_kind": (
        "el tipo «{kind}» no es pregunta, reto ni instrucción. La carta queda sin tipo.",
        "the kind “{kind}” is not question, challenge or instruction. The prompt has no kind.",
    ),
    "long_category": (
        f"la categoría se ha acortado a {limits.MAX_CATEGORY_CHARS} caracteres.",
        f"the category was cut to {limits.MAX_CATEGORY_CHARS} characters.",
    ),
    "garbled": (
        "«{text}» parece tener letras dañadas. Corrígelas y guarda el archivo como UTF-8.",
        "“{text}” seems to have damaged letters. Correct them, and save the file as UTF-8.",
    ),
}


def refusal(key: str, place: Place | None = None, **details: object) -> DeckError:
    return DeckError(key.partition(".")[0], _message(key, place, details))


def warning(key: str, place: Place | None = None, **details: object) -> DeckWarning:
    row = place.row if place else None
    return DeckWarning(key.partition(".")[0], row, _message(key, place, details))


def _message(key: str, place: Place | None, details: dict[str, object]) -> dict[str, str]:
    quoted = {name: _quote(detail) for name, detail in details.items()}
    es, en = (words.format(**quoted) for words in _WORDS[key])
    if place is None:
        return {"es": es, "en": en}
    if not place.sheet:
        return {"es": f"Fila {place.row}: {es}", "en": f"Row {place.row}: {en}"}
    sheet = _quote(place.sheet)
    return {
        "es": f"Hoja «{sheet}», fila {place.row}: {es}",
        "en": f"Sheet “{sheet}”, row {place.row}: {en}",
    }


def _quote(detail: object) -> str:
    """The file's own words, short and safe to print."""
    if isinstance(detail, list):
        return ", ".join(map(_quote, detail[:6]))
    text = str(detail)
    short = " ".join(clean(text[:_QUOTED_CHARS]).split())
    return short + "…" if len(text) > _QUOTED_CHARS else short
