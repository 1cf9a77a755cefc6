"""The library's errors. Each is a `TroupeError`, and also the built-in error of its kind."""


class TroupeError(Exception):
    """Any error of the library. One with a status that has no class of its own is just this."""

    code = "unknown"  #: The gRPC status, spelt as in `not_found`.

    @property
    def message(self) -> str:
        """For a refusal, the server's own words."""
        return str(self)


class InvalidArgumentError(TroupeError, ValueError):
    """A field is malformed, an act names something unknown, or a story has mistakes."""

    code = "invalid_argument"


class NotFoundError(TroupeError, LookupError):
    """There is no such community, role, token or shipped story."""

    code = "not_found"


class AlreadyExistsError(TroupeError, ValueError):
    """The id is taken, or somebody holds the role."""

    code = "already_exists"


class FailedPreconditionError(TroupeError, RuntimeError):
    """It cannot be done as the story now stands."""

    code = "failed_precondition"


class UnauthenticatedError(TroupeError, PermissionError):
    """The token is missing, unknown or revoked."""

    code = "unauthenticated"


class PermissionDeniedError(TroupeError, PermissionError):
    """The token is not for this call, community or role."""

    code = "permission_denied"


class ResourceExhaustedError(TroupeError, RuntimeError):
    """The call is past one of the server's limits."""

    code = "resource_exhausted"


class UnavailableError(TroupeError, ConnectionError):
    """The server cannot be reached, or cannot work. The call may have taken effect."""

    code = "unavailable"


class DeadlineExceededError(TroupeError, TimeoutError):
    """No answer came in time. The call may have taken effect."""

    code = "deadline_exceeded"


class DataLossError(TroupeError, OSError):
    """The community's stored records are damaged."""

    code = "data_loss"


class ServerStartError(TroupeError, OSError):
    """`serve` could not start a server."""

    code = "unavailable"


_KINDS = (
    InvalidArgumentError,
    NotFoundError,
    AlreadyExistsError,
    FailedPreconditionError,
    UnauthenticatedError,
    PermissionDeniedError,
    ResourceExhaustedError,
    UnavailableError,
    DeadlineExceededError,
    DataLossError,
)


def error_for(code: str, message: str) -> TroupeError:
    """The error that stands for a status."""
    error = next((kind for kind in _KINDS if kind.code == code), TroupeError)(message)
    error.code = code
    return error
