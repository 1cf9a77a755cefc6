"""Python tools for Troupe. `troupe.batches` needs the extra `dask`."""
