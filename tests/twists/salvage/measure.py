"""The figures in docs/contributing/balance.md: python -m tests.twists.salvage.measure"""

import gc
from statistics import mean
from time import process_time

from spacequest.twists.salvage.sectors import generate
from tests.twists.salvage.test_sectors import MISSIONS, UPGRADES, wins

SECTORS = 1000


def milliseconds_to_generate(number):
    began = process_time()
    generate(f"sector {number}", MISSIONS[number % len(MISSIONS)])
    return (process_time() - began) * 1000


if __name__ == "__main__":
    # Otherwise one sector is billed for a sweep through everything that was imported.
    gc.freeze()
    times = [milliseconds_to_generate(number) for number in range(SECTORS)]
    print(f"{SECTORS} sectors: mean {mean(times):.1f} ms of CPU, slowest {max(times):.0f} ms")
    for mission in MISSIONS:
        print(f"{mission}: new ship {wins(mission, (), 300):.0%}, upgraded {wins(mission, UPGRADES, 300):.0%}")
