using System;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Net.Sockets;
using System.Threading;
using System.Threading.Tasks;
using Google.Protobuf;

namespace Troupe
{
    /// <summary>Sends requests to one server over HTTP, and sends them again if need be.</summary>
    internal sealed class Connection : IDisposable
    {
        private const string ProtoType = "application/proto";
        private const string ServicePath = "/troupe.v1.TroupeService/";
        private const int MostConnections = 1024;
        private static readonly TimeSpan FirstContactTimeout = TimeSpan.FromSeconds(3);

        private readonly string _address;
        private readonly HttpClient _http;
        private readonly CancellationTokenSource _closing = new();
        private volatile bool _hasReachedServer;

        public Connection(
            string address, string? token, TimeSpan timeout, HttpMessageHandler? handler)
        {
            _address = address.TrimEnd('/');
            if (!Uri.TryCreate(_address + ServicePath, UriKind.Absolute, out var uri)
                || uri.Scheme is not ("http" or "https"))
            {
                throw new ArgumentException(
                    $"\"{address}\" is not like http://127.0.0.1:8080", nameof(address));
            }
            if (timeout <= TimeSpan.Zero || timeout.TotalMilliseconds > int.MaxValue)
            {
                throw new ArgumentOutOfRangeException(
                    nameof(timeout), "it must be above 0, and 24 days at most");
            }
            Timeout = timeout;
            _http = handler != null
                ? new HttpClient(handler, disposeHandler: false)
                : new HttpClient(DefaultHandler(uri));
            _http.BaseAddress = uri;
            _http.Timeout = System.Threading.Timeout.InfiniteTimeSpan;
            if (!string.IsNullOrEmpty(token))
            {
                _http.DefaultRequestHeaders.Authorization = new("Bearer", token);
            }
        }

        public TimeSpan Timeout { get; }

        /// <summary>Makes a source that is also cancelled when the client is disposed of.</summary>
        public CancellationTokenSource Link(CancellationToken cancellationToken) =>
            _closing.IsCancellationRequested
                ? throw new ObjectDisposedException(nameof(TroupeClient))
                : CancellationTokenSource.CreateLinkedTokenSource(
                    cancellationToken, _closing.Token);

        /// <summary>Makes a unary call, with all its retries.</summary>
        public async Task<TResponse> CallAsync<TResponse>(
            string method, byte[] request, MessageParser<TResponse> parser,
            CancellationToken cancellationToken)
            where TResponse : IMessage<TResponse>
        {
            using var deadline = Link(cancellationToken);
            deadline.CancelAfter(Timeout);
            var backoff = new Backoff();
            TroupeException? lastFailure = null;
            try
            {
                while (true)
                {
                    try
                    {
                        using var response = await PostAsync(
                            method, request, ProtoType, deadline.Token).ConfigureAwait(false);
                        return parser.ParseFrom(await response.Content.ReadAsByteArrayAsync()
                            .OrCancelled(deadline.Token).ConfigureAwait(false));
                    }
                    catch (Exception error) when (Explain(error) is { } failure)
                    {
                        deadline.Token.ThrowIfCancellationRequested();
                        lastFailure = failure;
                        await PauseOrThrowAsync(failure, backoff, deadline.Token)
                            .ConfigureAwait(false);
                    }
                }
            }
            catch (OperationCanceledException) when (deadline.IsCancellationRequested)
            {
                cancellationToken.ThrowIfCancellationRequested();
                _closing.Token.ThrowIfCancellationRequested();
                throw lastFailure ?? new TroupeException(
                    _hasReachedServer ? ErrorCode.DeadlineExceeded : ErrorCode.Unavailable,
                    $"no answer came from {_address} in time");
            }
        }

        /// <summary>Makes one attempt, and returns as soon as its answer has begun.</summary>
        public async Task<HttpResponseMessage> PostAsync(
            string method, byte[] body, string answerType, CancellationToken cancellationToken)
        {
            using var request = new HttpRequestMessage(HttpMethod.Post, method);
            request.Content = new ByteArrayContent(body);
            request.Content.Headers.ContentType = new MediaTypeHeaderValue(ProtoType);
            request.Headers.Accept.ParseAdd(answerType);
            request.Headers.ExpectContinue = false;
            var response = await _http
                .SendAsync(request, HttpCompletionOption.ResponseHeadersRead, cancellationToken)
                .ConfigureAwait(false);
            _hasReachedServer = true;
            if (response.StatusCode == HttpStatusCode.OK
                && response.Content.Headers.ContentType?.MediaType == answerType)
            {
                return response;
            }
            using (response)
            {
                var refusal = await response.Content.ReadAsStringAsync()
                    .OrCancelled(cancellationToken).ConfigureAwait(false);
                throw Refusal.OfResponse(_address, response.StatusCode, refusal);
            }
        }

        /// <summary>Waits to try again, or throws the failure if that is of no use.</summary>
        public Task PauseOrThrowAsync(
            TroupeException failure, Backoff backoff, CancellationToken cancellationToken)
        {
            var patience = Timeout < FirstContactTimeout ? Timeout : FirstContactTimeout;
            var left = _hasReachedServer ? TimeSpan.MaxValue : patience - backoff.Age;
            if (left <= TimeSpan.Zero || !backoff.ShouldRetry(failure))
            {
                throw failure;
            }
            var pause = backoff.NextPause();
            return Task.Delay(pause < left ? pause : left, cancellationToken);
        }

        /// <summary>What an attempt's exception means. Null if it is none of HTTP's.</summary>
        public TroupeException? Explain(Exception error) => error switch
        {
            TroupeException refusal => refusal,
            _ when Refusal.IsMalformed(error) => new TroupeException(
                ErrorCode.Unknown, $"the answer from {_address} cannot be read: {error.Message}"),
            HttpRequestException or WebException or SocketException or IOException
                or ObjectDisposedException or OperationCanceledException => new TroupeException(
                    ErrorCode.Unavailable,
                    $"cannot reach {_address}: {error.GetBaseException().Message}", error),
            _ => null,
        };

        public void Dispose()
        {
            _closing.Cancel();
            _http.Dispose();
        }

        private static HttpClientHandler DefaultHandler(Uri uri)
        {
            // Mono allows two connections to a server, so two watches would hold up every call.
            ServicePointManager.FindServicePoint(uri).ConnectionLimit = MostConnections;
            return new HttpClientHandler { UseProxy = !uri.IsLoopback, AllowAutoRedirect = false };
        }
    }
}
