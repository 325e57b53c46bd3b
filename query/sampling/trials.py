"""The size and the seed of a sample."""

from pokerdb.query.notation.numbers import check_between

DEFAULT_TRIALS = 1_000_000  # The standard error of a share is then at most 0.0005.
MAX_TRIALS = 1_000_000_000
MAX_SEED = 2**63 - 1


def check_sample(trials: int | None, seed: int | None) -> None:
    if trials is not None:
        check_between("`trials=`", trials, 1, MAX_TRIALS)
    if seed is not None:
        check_between("`seed=`", seed, 0, MAX_SEED)
