using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Troupe.Tests
{
    /// <summary>Gives the answers that it holds, and then lets the real server answer.</summary>
    internal sealed class Middleman : DelegatingHandler
    {
        public Middleman() : base(new HttpClientHandler { UseProxy = false }) { }

        public Queue<HttpResponseMessage> Answers { get; } = new();

        public List<byte[]> Bodies { get; } = new();

        public static HttpResponseMessage Page(HttpStatusCode status, string body) =>
            new(status) { Content = new StringContent(body) };

        public static HttpResponseMessage StreamThatStallsAfter(string text)
        {
            var content = new StreamContent(new StallingStream(text));
            content.Headers.ContentType = new("text/event-stream");
            return new HttpResponseMessage { Content = content };
        }

        protected override async Task<HttpResponseMessage> SendAsync(
            HttpRequestMessage request, CancellationToken cancellationToken)
        {
            Bodies.Add(await request.Content.ReadAsByteArrayAsync());
            return Answers.TryDequeue(out var answer)
                ? answer
                : await base.SendAsync(request, cancellationToken);
        }

        private sealed class StallingStream : MemoryStream
        {
            public StallingStream(string text) : base(Encoding.UTF8.GetBytes(text)) { }

            public override Task<int> ReadAsync(
                byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
                ReadAsync(buffer.AsMemory(offset, count), cancellationToken).AsTask();

            public override ValueTask<int> ReadAsync(
                Memory<byte> buffer, CancellationToken cancellationToken = default) =>
                Position < Length
                    ? new(Read(buffer.Span))
                    : new(new TaskCompletionSource<int>().Task);
        }
    }
}
