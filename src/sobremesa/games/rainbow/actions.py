"""What a seat can do, and when. Whatever is not listed here is refused."""

from typing import TypeAlias

from sobremesa.engine.values import Picture, Seat, Verb
from sobremesa.games.rainbow import admission
from sobremesa.games.rainbow.state import FEWEST_PLAYERS, Options, Rainbow, Rank, StormSeconds
from sobremesa.games.verbs import Agree, Refuse, Start


class Configure(Verb, frozen=True):
    options: Options


class Remove(Verb, frozen=True):
    seat: Seat


class Propose(Verb, frozen=True, omit_defaults=True):
    text: str
    picture: Picture | None = None


class Ready(Verb, frozen=True):
    ballot: int


class Play(Verb, frozen=True):
    card: Rank
    deal: int


class Rain(Verb, frozen=True):
    deal: int


class Pause(Verb, frozen=True):
    deal: int


class Substitute(Verb, frozen=True):
    seat: Seat


class Drop(Verb, frozen=True):
    seat: Seat
    deal: int


class Storm(Verb, frozen=True):
    seconds: StormSeconds
    deal: int


class Stop(Verb, frozen=True):
    deal: int


class Close(Verb, frozen=True):
    pass


class Open(Verb, frozen=True):
    pass


class Adjourn(Verb, frozen=True):
    deal: int


class Resume(Verb, frozen=True):
    ballot: int


class Gentle(Verb, frozen=True):
    deal: int


Action: TypeAlias = (
    Start | Configure | Remove | Propose | Agree | Refuse | Ready | Play | Rain | Pause
) | (Substitute | Drop | Storm | Stop | Close | Open | Adjourn | Resume | Gentle)


def actions(state: Rainbow, seat: Seat) -> list[Action]:
    standing = state.standings[seat]
    if standing == "waiting" and state.phase == "ready":
        return _about_the_absent(state, seat)
    if standing != "in":
        return []
    match state.phase:
        case "play":
            return _in_play(state, seat)
        case "lobby":
            return _in_the_lobby(state) + _about_who_plays(state, seat)
        case "treasure":
            return _about_the_treasure(state, seat) + _about_the_others(state, seat)
        case "ready":
            listed = _before_play(state, seat) + _about_the_others(state, seat)
            return listed + _about_going_on(state, seat)
        case "vote":
            return _in_a_vote(state, seat)
        case "over":
            return []


def is_listed(state: Rainbow, seat: Seat, action: Action) -> bool:
    """Whether the action is a listed one, apart from the fields that its player fills in."""
    match action:
        case Propose():
            action = Propose("")
        case Configure():
            action = Configure(state.options)
        case Storm(_, deal) if state.options.storm:
            action = Storm(state.options.storm, deal)
    return action in actions(state, seat)


def _in_the_lobby(state: Rainbow) -> list[Action]:
    listed: list[Action] = [Start()] if len(state.members) >= FEWEST_PLAYERS else []
    return [*listed, Configure(state.options)]


def _about_the_others(state: Rainbow, seat: Seat) -> list[Action]:
    return _about_the_absent(state, seat) + _about_who_plays(state, seat)


def _about_who_plays(state: Rainbow, seat: Seat) -> list[Action]:
    listed: list[Action] = [*map(Remove, admission.removable_by(state, seat))]
    if admission.may_close(state, seat):
        listed.append(Close())
    if admission.may_open(state, seat):
        listed.append(Open())
    return listed


def _about_the_treasure(state: Rainbow, seat: Seat) -> list[Action]:
    if state.treasure is None:
        return [Propose("")]
    return [] if seat in state.treasure.agreed else [Agree(state.ballot), Refuse(state.ballot)]


def _before_play(state: Rainbow, seat: Seat) -> list[Action]:
    listed: list[Action] = [] if seat in state.ready else [Ready(state.ballot)]
    if state.options.storm and not state.paused:
        listed.append(Storm(state.options.storm, state.attempt.deal))
    if state.players[seat].in_person:
        listed.append(Stop(state.attempt.deal))
    return listed


def _about_going_on(state: Rainbow, seat: Seat) -> list[Action]:
    """A14: nothing is lost by putting the game aside, so one person's word is enough."""
    if not state.players[seat].in_person:
        return []
    deal = state.attempt.deal
    listed: list[Action] = [Resume(state.ballot) if state.adjourned else Adjourn(deal)]
    if state.gentle_offer == "open" and not (state.options.guarded and seat in state.late):
        listed.append(Gentle(deal))
    return listed


def _about_the_absent(state: Rainbow, seat: Seat) -> list[Action]:
    absent = [
        other
        for other, player in enumerate(state.players)
        if player.absent and other != seat and state.standings[other] == "in"
    ]
    listed: list[Action] = [*map(Substitute, absent)]
    if absent and len(state.seats("in", "waiting")) > FEWEST_PLAYERS:
        listed += [Drop(other, state.attempt.deal) for other in absent]
    return listed


def _in_play(state: Rainbow, seat: Seat) -> list[Action]:
    """A4: any card, at any moment; A14: or only the reddest. A8: rain is called with a card."""
    deal, hand = state.attempt.deal, state.attempt.hands[seat]
    playable = hand[:1] if state.options.reddest_only else hand
    listed: list[Action] = [Play(card, deal) for card in playable]
    if hand and state.team.rains:
        listed.append(Rain(deal))
    listed.append(Pause(deal))
    return listed


def _in_a_vote(state: Rainbow, seat: Seat) -> list[Action]:
    """A8: nobody plays, empty hands vote too, and the caller can think better of it."""
    assert state.vote
    listed: list[Action] = [] if seat in state.vote.agreed else [Agree(state.ballot)]
    return [*listed, Refuse(state.ballot), Pause(state.attempt.deal)]
