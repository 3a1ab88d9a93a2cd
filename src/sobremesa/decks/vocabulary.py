"""The words that people use for columns and kinds, and what a sentence looks like."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, TypeVar

from sobremesa.decks.model import Kind
from sobremesa.languages import LANGUAGES, Catalogue

# "maybe_text" names the prompts only where no column says so more plainly.
Role = Literal["text", "maybe_text", "category", "kind", "value", "apart", "other"]
_Name = TypeVar("_Name", bound=str)

_LABEL_CHARS = 48


def _words(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


# "Questions" may head any list, but "Truths" stands against "Dares".
_TRUTHS = _words("truth truths verdad verdades verdade verite verites wahrheit wahrheiten verita")
_KINDS: dict[Kind, frozenset[str]] = {
    "question": _TRUTHS
    | _words(
        "question questions pregunta preguntas pergunta perguntas frage fragen domanda domande"
    ),
    "challenge": _words(
        "challenge challenges dare dares forfeit forfeits reto retos desafio desafios prueba "
        "pruebas atrevimiento atrevimientos castigo castigos consequencia consequencias defi defis "
        "gage gages pflicht pflichten aufgabe aufgaben mutprobe mutproben herausforderung "
        "herausforderungen obbligo obblighi sfida sfide penitenza penitenze"
    ),
    "instruction": _words(
        "instruction instructions action actions instruccion instrucciones accion acciones "
        "orden ordenes instrucao instrucoes acao acoes consigne consignes anweisung anweisungen "
        "aktion aktionen istruzione istruzioni azione azioni"
    ),
}
_KIND_WORDS = {word: kind for kind, words in _KINDS.items() for word in words}
# "Action films" and "Prueba de amor" are topics.
_KINDS_ONLY_ALONE = _words("action accion acao aktion azione orden prueba")
_ROLES: dict[Role, frozenset[str]] = {
    "text": _words(
        "text texts texto textos prompt prompts enunciado enunciados consigna consignas texte "
        "textes enonce testo testi"
    )
    | _KIND_WORDS.keys() - {"orden"},
    "maybe_text": _words(
        "card cards carta cartas tarjeta tarjetas frase frases phrase phrases sentence sentences "
        "content contenido description descripcion message mensaje task tarea body summary "
        "statement activity actividad cartao cartoes conteudo descricao tarefa carte cartes "
        "contenu karte karten satz inhalt beschreibung frasi contenuto descrizione"
    ),
    "category": _words(
        "category categories categoria categorias cat theme themes tema temas tematica topic "
        "topics group grupo section seccion suit palo deck mazo baraja pack assunto naipe baralho "
        "categorie sujet groupe rubrique kategorie kategorien thema themen gruppe temi argomento "
        "gruppo mazzo"
    ),
    "kind": _words("kind kinds type types tipo tipos clase sorte art typ tipi tipologia"),
    "value": _words(
        "value values valor valores val points puntos pts pontos valeur wert punkte valore punti"
    ),
    "apart": _words(
        "apart distance remote remotely online videocall distancia remoto remota separados "
        "videollamada videochamada distanz entfernung fern ferne fernbeziehung getrennt distanza"
    ),
    "other": _words(
        "id no n nº num nro number numero index indice orden order rating level nivel difficulty "
        "dificultad intensity intensidad note notes nota notas comment comments comentario "
        "comentarios answer answers respuesta respuestas author autor autora date fecha tags "
        "etiquetas timestamp language idioma lang count hint pista example ejemplo url explanation "
        "explicacion translation translations traduccion source fuente locale resposta respostas "
        "dificuldade observacoes reponse reponses niveau difficulte remarque commentaire auteur "
        "langue nr nummer antwort antworten stufe schwierigkeit notiz notizen kommentar datum "
        "sprache risposta risposte livello difficolta commento autore lingua"
    ),
}
_ROLE_WORDS = {word: role for role, words in _ROLES.items() for word in words}
_FILLERS = _words(
    "de del la las el los o y u or and of the my our your mi mis tu tus nuestra nuestras nuestro "
    "nuestros name nombre es en optional opcional required da do ou le du der oder di della "
    "nome nom"
)
_LANGUAGE_CODES = _words("en es pt fr de it ca gl eu nl pl ru uk tr sv fi cs ro hu ja zh ko ar he")
_LANGUAGE_NAMES = {
    name: code
    for code, names in {
        "en": "english ingles anglais englisch inglese eng",
        "es": "spanish espanol castellano espanhol espagnol spanisch spagnolo esp",
        "pt": "portuguese portugues portugais portugiesisch portoghese",
        "fr": "french frances francais franzosisch francese",
        "de": "german aleman alemao allemand deutsch tedesco",
        "it": "italian italiano italien italienisch",
    }.items()
    for name in names.split()
}
_NOTES = re.compile(
    r"read ?me|leeme|not[ae]s|about( th.*)?|help|ayuda|info|rules|reglas|regras|regles|regeln"
    r"|(table of )?contents|indice|sumario|sommaire|inhalt(sverzeichnis)?|intro(du\w+)?|einleitung"
    r"|how to (play|use).*|como (se juega|jugar|jogar)|comment jouer|spielregeln|come si gioca"
    r"|regole|licen[cs]e|licencia|contributing|credits|creditos|.*\bexport\w*.*"
)
# The rest of a name such as "Works at a distance?".
_AROUND_APART = _words(
    "works work at a long from afar is it ok playable can be played funciona vale sirve se puede "
    "jugar apta apto para larga serve da longa marche fonctionne jouable geht funktioniert auf aus "
    "der spielbar funziona giocabile"
)
_YES = _words("yes y true si s sim oui o ja j verdadero verdadeiro vrai wahr vero x ok")
_NO = _words("no n false nao non nein falso faux falsch")
_WILD = _words("wild wildcard wildcards joker jokers comodin comodines curinga coringa jolly")
_DECK_WORDS = _words(
    "deck mazo baraja cards cartas prompts questions preguntas retos dares perguntas cartes karten "
    "fragen carte domande"
)
_SENTENCE_END = re.compile(r"[.?!…][\W_]{0,6}$")


def words_of(label: str) -> tuple[str, ...]:
    """A label's words, without case, accents or punctuation. A long text has none."""
    return _fold(label) if len(label) <= _LABEL_CHARS else ()


@lru_cache(maxsize=512)
def _fold(label: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2}|[A-Z][A-Za-z]$)", " ", label)  # camelCase
    letters = unicodedata.normalize("NFKD", spaced.casefold())
    return tuple(re.findall(r"[^\W_\d]+", re.sub("[\u0300-\u036f]", "", letters)))


def _exported(group: str, names: tuple[_Name, ...]) -> dict[tuple[str, ...], _Name]:
    """What each label means that an export writes in some language, so that it imports again."""
    return {
        words: name
        for say in map(Catalogue, LANGUAGES)
        for name in names
        if (words := words_of(say.get(f"decks.csv.{group}.{name}") or ""))
    }


_EXPORTED_KINDS = _exported("kind", tuple(_KINDS))
_EXPORTED_ROLES = _exported("column", tuple(_ROLES))


def kind_of(label: str) -> Kind | None:
    words = words_of(label)
    return _EXPORTED_KINDS.get(words) or _KIND_WORDS.get(" ".join(words))


def kind_in(label: str) -> Kind | None:
    """The one kind that a short label names among other words, as "Gentle dares" does."""
    words = words_of(label)
    kinds = {_KIND_WORDS.get(word) for word in words if word not in _KINDS_ONLY_ALONE} - {None}
    is_label = len(kinds) == 1 and len(words) <= 4 and not ends_sentence(label)
    return kind_of(label) or (kinds.pop() if is_label else None)


def kind_of_heading(label: str) -> Kind | None:
    """The kind that a heading gives when it stands alone: any list is called "Questions"."""
    kind = kind_in(label)
    return kind if kind == "challenge" or _TRUTHS.intersection(words_of(label)) else None


def language_of(name: str) -> str | None:
    """The language in a name such as `es`, `pt-BR`, `text_en` or "Question (French)"."""
    words = [word for word in words_of(name) if word not in _ROLE_WORDS]
    if ends_sentence(name) or not 0 < len(words) <= 2:
        return None
    if words[-1] in _LANGUAGE_NAMES and all(len(word) <= 3 for word in words[:-1]):
        return _LANGUAGE_NAMES[words[-1]]
    is_code = words[0] in _LANGUAGE_CODES and len(words[-1]) == 2
    # Not the "de" of "Tipo de pregunta".
    at_an_end = words[-1] == words_of(name)[-1] or words[0] == words_of(name)[0]
    return words[0] if is_code and at_an_end else None


def names_prompts(name: str) -> bool:
    """As "Text" and "Gentle dares" do, and "Question type" does not."""
    return role_of(name) == "text" or (role_of(name) is None and bool(kind_in(name)))


def names_notes(name: str) -> bool:
    """Whether a sheet or a section with this name explains the deck, and is no part of it."""
    return bool(_NOTES.fullmatch(" ".join(words_of(name))))


def role_of(name: str) -> Role | None:
    """What a column holds, if every word of its name is known."""
    return _role_of(name) if len(name) <= _LABEL_CHARS else None


@lru_cache(maxsize=512)
def _role_of(name: str) -> Role | None:
    if exported := _EXPORTED_ROLES.get(words_of(name)):
        return exported
    words = [word for word in words_of(name) if word not in _FILLERS]
    if language_of(name):
        words = [word for word in words if word in _ROLE_WORDS]
    if (rest := set(words) - _AROUND_APART) and rest <= _ROLES["apart"]:
        return "apart"
    roles = {_ROLE_WORDS.get(word) for word in words}
    if None in roles or (len(words) > 1 and ends_sentence(name)):
        return None
    # "Question type" is a kind, and "card number" is no card.
    precedence: tuple[Role, ...] = ("other", "kind", "category", "value", "text", "maybe_text")
    return next((role for role in precedence if role in roles), None)


def hinted_role(name: str) -> Role | None:
    """The same for a cell known to be a column's name, where one known word is enough."""
    known = [word for word in words_of(name) if word in _ROLE_WORDS]
    role = role_of(" ".join(known))
    hints: dict[Role | None, Role] = {"text": "maybe_text", "category": "category", "kind": "kind"}
    return role_of(name) or hints.get(role)


def yes_or_no(cell: str) -> bool | None:
    word = " ".join(words_of(cell)) or cell.rstrip("\ufe0f").removesuffix(".0")
    if word in _YES or word in ("1", *"✓✔✅☑"):
        return True
    return False if word in _NO or word in ("0", *"✗✘❌☐") else None


def is_wild(label: str) -> bool:
    return label == "*" or _first(label) in _WILD


def names_a_deck(title: str) -> bool:
    return not _DECK_WORDS.isdisjoint(words_of(title))


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-8:]))


def is_sentence(text: str) -> bool:
    words = len(text.split(maxsplit=4))
    return has_letters(text) and (words > 4 or (words > 1 and ends_sentence(text)))


def has_letters(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", text))


def _first(label: str) -> str:
    return next(iter(words_of(label)), "")
