"""The Python library of Troupe, a server for believable characters.

`Client` calls a server, and `serve` starts one. The messages are in `troupe.v1`. For batches,
`troupe.tables` needs the extra `pandas`, and `troupe.batches` the extra `dask`.
"""

import importlib
from typing import TYPE_CHECKING

from troupe.errors import (
    AlreadyExistsError,
    DataLossError,
    DeadlineExceededError,
    FailedPreconditionError,
    InvalidArgumentError,
    NotFoundError,
    PermissionDeniedError,
    ResourceExhaustedError,
    ServerStartError,
    TroupeError,
    UnauthenticatedError,
    UnavailableError,
)

__all__ = [
    "AlreadyExistsError",
    "Client",
    "Community",
    "DataLossError",
    "DeadlineExceededError",
    "FailedPreconditionError",
    "InvalidArgumentError",
    "NotFoundError",
    "PermissionDeniedError",
    "ResourceExhaustedError",
    "Role",
    "ServerStartError",
    "TroupeError",
    "UnauthenticatedError",
    "UnavailableError",
    "Watch",
    "serve",
]

if TYPE_CHECKING:
    from troupe.client import Client
    from troupe.handles import Community, Role
    from troupe.local_server import serve
    from troupe.watch import Watch
else:
    # These load on first use, so that batches need neither gRPC nor the generated code.
    _MODULES = {
        "Client": "client",
        "Community": "handles",
        "Role": "handles",
        "Watch": "watch",
        "serve": "local_server",
    }

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"troupe.{_MODULES[name]}"), name)

    def __dir__():
        return sorted({*globals(), *__all__})
