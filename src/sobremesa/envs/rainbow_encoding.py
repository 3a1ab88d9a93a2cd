"""A rainbow's view and actions as numbers. Nothing here is given the state."""

from collections.abc import Sequence

from sobremesa.engine.values import Millis, Seat
from sobremesa.envs.layout import Layout, Observation, Part
from sobremesa.games.rainbow import Action, Options, View
from sobremesa.games.rainbow.actions import Play, Rain
from sobremesa.games.rainbow.state import MOST_PLAYERS, RANKS
from sobremesa.games.verbs import Agree, Refuse

WAIT, PLAY, RAIN, REFUSE, ACTIONS = range(5)

_LEVELS = Options().levels
_HOUR_IN_SECONDS = 3_600

LAYOUT = Layout(
    ACTIONS,
    hand=Part(len(RANKS), 1),
    face_up=Part(len(RANKS), 1),
    pile_size=Part(1, len(RANKS)),
    hand_sizes=Part(MOST_PLAYERS, _LEVELS),
    level=Part(1, _LEVELS),
    suns=Part(1, _LEVELS),
    rains=Part(1, _LEVELS),
    caller=Part(MOST_PLAYERS, 1),
    agreed=Part(MOST_PLAYERS, 1),
    since_deal=Part(1, _HOUR_IN_SECONDS),
    since_change=Part(1, _HOUR_IN_SECONDS),
    storm_left=Part(1, _HOUR_IN_SECONDS),
)


def numbered(view: View, actions: Sequence[Action]) -> dict[int, Action]:
    """Only the reddest card has a number: any other would break the rainbow."""
    numbers: dict[int, Action] = {}
    for action in actions:
        match action:
            case Play(card) if card == view.hand[0]:
                numbers[PLAY] = action
            case Rain() | Agree():
                numbers[RAIN] = action
            case Refuse():
                numbers[REFUSE] = action
    return numbers


def observation(
    seat: Seat, view: View, actions: Sequence[Action], since_deal: Millis, since_change: Millis
) -> Observation:
    """The two times are what a player reads off their own watch."""
    seats = [*range(seat, len(view.seats)), *range(seat)]
    face_up = {laid.card for laid in view.pile}
    return LAYOUT.observation(
        {WAIT, *numbered(view, actions)},
        hand=[rank in view.hand for rank in RANKS],
        face_up=[rank in face_up for rank in RANKS],
        pile_size=[len(view.pile)],
        hand_sizes=[view.hand_sizes[each] for each in seats],
        level=[view.level],
        suns=[view.suns],
        rains=[view.rains],
        caller=[each == view.vote.caller for each in seats] if view.vote else [],
        agreed=[each in view.vote.agreed for each in seats] if view.vote else [],
        since_deal=[_seconds(since_deal)],
        since_change=[_seconds(since_change)],
        storm_left=[_seconds(view.storm_ms - since_change)] if view.storm_ms else [],
    )


def _seconds(time: Millis) -> float:
    return min(time / 1000, _HOUR_IN_SECONDS)
