"""The actions that both games have. `ballot` tells one proposal or vote from the next."""

from sobremesa.engine.values import Verb


class Start(Verb, frozen=True):
    pass


class Agree(Verb, frozen=True):
    ballot: int


class Refuse(Verb, frozen=True):
    ballot: int
