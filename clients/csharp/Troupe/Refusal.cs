using System;
using System.Net;
using Google.Protobuf;
using Google.Protobuf.WellKnownTypes;

namespace Troupe
{
    /// <summary>Reads the errors that come over HTTP.</summary>
    internal static class Refusal
    {
        /// <summary>The server's own error, or else what a proxy's status stands for.</summary>
        public static TroupeException OfResponse(string address, HttpStatusCode status, string body)
        {
            var code = status switch
            {
                HttpStatusCode.BadGateway or HttpStatusCode.ServiceUnavailable
                    or HttpStatusCode.GatewayTimeout => ErrorCode.Unavailable,
                HttpStatusCode.TooManyRequests => ErrorCode.ResourceExhausted,
                _ => ErrorCode.Unknown,
            };
            return Read(ParseOrEmpty(body)) ?? new TroupeException(
                code, $"the answer from {address} is not Troupe's: HTTP {(int)status}");
        }

        /// <summary>The error in a stream's last message. Null if the story is over.</summary>
        public static TroupeException? OfEnd(string data) =>
            Struct.Parser.ParseJson(data).Fields.TryGetValue("error", out var error)
                ? Read(error.StructValue) ?? new TroupeException(ErrorCode.Unknown, data)
                : null;

        private static TroupeException? Read(Struct? error) =>
            error != null && error.Fields.TryGetValue("code", out var code)
                && error.Fields.TryGetValue("message", out var message)
                ? new TroupeException(code.StringValue, message.StringValue)
                : null;

        public static bool IsMalformed(Exception error) =>
            error is InvalidJsonException or InvalidProtocolBufferException;

        private static Struct ParseOrEmpty(string json)
        {
            try
            {
                return Struct.Parser.ParseJson(json);
            }
            catch (Exception error) when (IsMalformed(error))
            {
                return new Struct();
            }
        }
    }
}
