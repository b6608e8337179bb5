"""Prediction of the byte ranges that a reader requests next."""

from itertools import accumulate

from netclean.storage.remote.prefetch import Prefetcher


def test_prefetcher_predicts_offsets_of_repeated_layers():
    offsets = list(accumulate([600_000, 600_000, 2_400_000, 1_200_000] * 8))
    prefetcher = Prefetcher()
    predicted_offsets = set()
    for offset in offsets[:8]:
        predicted_offsets.update(
            prediction.start for prediction in prefetcher.record_read(offset, offset + 100, is_cached=False)
        )
    assert predicted_offsets >= set(offsets[8:14])
