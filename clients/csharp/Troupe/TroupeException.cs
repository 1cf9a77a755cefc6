using System;

namespace Troupe
{
    /// <summary>A call or a watch has failed. A refusal has the server's message, whole.</summary>
    public sealed class TroupeException : Exception
    {
        /// <summary>Makes one from a status code and a message.</summary>
        public TroupeException(string code, string message, Exception? cause = null)
            : base(message, cause) => Code = code;

        /// <summary>The status, such as <c>not_found</c>. See <see cref="ErrorCode"/>.</summary>
        public string Code { get; }
    }

    /// <summary>The values of <see cref="TroupeException.Code"/>.</summary>
    public static class ErrorCode
    {
        /// <summary>A field is malformed, or names something unknown.</summary>
        public const string InvalidArgument = "invalid_argument";

        /// <summary>The token is missing, unknown or revoked.</summary>
        public const string Unauthenticated = "unauthenticated";

        /// <summary>The token is not for this call, community or role.</summary>
        public const string PermissionDenied = "permission_denied";

        /// <summary>There is no such community, role, token or story.</summary>
        public const string NotFound = "not_found";

        /// <summary>The id or the role is taken.</summary>
        public const string AlreadyExists = "already_exists";

        /// <summary>The story does not stand so that this can be done.</summary>
        public const string FailedPrecondition = "failed_precondition";

        /// <summary>The call is past one of the server's limits.</summary>
        public const string ResourceExhausted = "resource_exhausted";

        /// <summary>The server cannot be reached, is stopping, or has a failing disk.</summary>
        public const string Unavailable = "unavailable";

        /// <summary>No answer came in time. The call may have taken effect.</summary>
        public const string DeadlineExceeded = "deadline_exceeded";

        /// <summary>The community's stored records are damaged.</summary>
        public const string DataLoss = "data_loss";

        /// <summary>The server has a fault.</summary>
        public const string Internal = "internal";

        /// <summary>The answer is not one that Troupe gives.</summary>
        public const string Unknown = "unknown";
    }
}
