"""Of 1,000 seeded 95% intervals, how many cover the exact answer? About 950 should."""

import warodds

exact: float = warodds.coin.enumerate().table()["leader_win_rate"][0]

covering = 0
for seed in range(1000):
    summary = warodds.coin.sample(games=1000, seed=seed).table()
    covering += summary["leader_win_low"][0] <= exact <= summary["leader_win_high"][0]

print(f"{covering} of 1,000 intervals cover the exact {exact:.2%}.")
