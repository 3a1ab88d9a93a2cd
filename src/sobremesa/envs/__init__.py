"""PettingZoo environments, played by the real rules."""

from importlib.util import find_spec

for _needed in ("pettingzoo", "gymnasium", "numpy"):
    if find_spec(_needed) is None:
        raise ModuleNotFoundError(
            f"The learning environments need {_needed}. Install Sobremesa with its rl extra: "
            'pip install "sobremesa[rl]", or pip install ".[rl]" in a checkout.',
            name=_needed,
        )

from sobremesa.envs import race_v0, rainbow_v0  # noqa: E402

__all__ = ["race_v0", "rainbow_v0"]
