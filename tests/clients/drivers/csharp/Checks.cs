using System;
using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Threading;
using System.Threading.Tasks;
using Troupe.V1;

namespace Troupe.Tests
{
    /// <summary>What conformance leaves out. test_csharp.py runs each public method.</summary>
    internal sealed class Checks : IDisposable
    {
        private const string Story = @"
title: Counting sheep
cast: {Bo: , Åsa: }
constants: {flock: 30}
facts: {sheep: number}
actions:
  count: {effects: sheep += 1}
motives: {insomnia: {when: self == Bo, do: count, urge: 0.5}}
ends: sheep >= flock
lines: {count: Baa.}
";
        private static readonly Act Count = new() { Action = "count" };
        private readonly Middleman _middleman = new();
        private readonly TroupeClient _client;
        private readonly TroupeClient _intercepted;
        private readonly List<Event> _events = new();

        public Checks(string address, string token)
        {
            _client = new TroupeClient(address, token);
            _intercepted = new TroupeClient(address, token, handler: _middleman);
        }

        public async Task APlayerListsMovesActsAndLeaves()
        {
            var sheep = await CreateAsync(new() { Id = "sheep", Seed = 7 });
            var role = await _client.Community("sheep").JoinAsync("Åsa");
            await role.ActAsync((await role.ListMovesAsync()).Single().Act);
            var step = await sheep.StepAsync();
            Expect(("Åsa", 7UL), (step.Events.Last().Turn.Act.Actor, step.Community.Seed));
            var report = await sheep.ReportAsync(new Act { Actor = "Bo", Action = "count" });
            Expect("Bo", report.Events[0].Report.Act.Actor);
            await role.LeaveAsync();
            await ExpectCodeAsync(ErrorCode.FailedPrecondition, role.ActAsync(Count));
            await sheep.DeleteAsync();
            await ExpectCodeAsync(ErrorCode.NotFound, sheep.StepAsync());
        }

        public async Task MovesComeFromAllPages()
        {
            var cast = string.Join(", ", Enumerable.Range(0, 40).Select(index => $"P{index}: "));
            var story = $"title: Crowd\ncast: {{{cast}}}\n"
                + "actions: {introduce: {with: {one: cast, other: cast}}}";
            var crowd = await _intercepted.CreateAsync(
                new Dictionary<string, string> { ["story.yaml"] = story });
            var moves = await (await crowd.JoinAsync("P0")).ListMovesAsync();
            Expect((true, moves.Count), (moves.Count > 1000, moves.Distinct().Count()));
        }

        public async Task AProgramBidsPassesAndIsToldWhenItIsLate()
        {
            var sheep = await CreateAsync();
            var role = await sheep.JoinAsync("Åsa", asProgram: true);
            using var watch = role.Watch(_events.Add);
            var first = (await UntilAsync(watch, happening => happening.Auction != null)).Auction;
            await ExpectCodeAsync(ErrorCode.InvalidArgument, role.BidAsync(first, Count, urge: 2));
            Expect(true, await role.BidAsync(first, Count, urge: 0.9, line: "Ett!"));
            await sheep.StepAsync();
            var turn = (await UntilAsync(watch, happening => happening.Turn != null)).Turn;
            Expect("Ett!", turn.Line);
            var next = (await UntilAsync(watch, happening => happening.Auction != null)).Auction;
            Expect(false, await role.BidAsync(first, Count, urge: 0.9));
            Expect(true, await role.PassAsync(next));
        }

        public async Task AStoryLongerThanTheQueueComesWholeOnThePollingThread()
        {
            const int Flock = Watch.Capacity * 3;
            var sheep = await CreateAsync(new() { Overrides = { ["flock"] = $"{Flock}" } });
            var end = (await sheep.StepAsync(Flock + 1)).Community;
            var poller = Thread.CurrentThread;
            using var watch = sheep.Watch(happening =>
            {
                Expect(poller, Thread.CurrentThread);
                Expect(_events.Count + 1, happening.Sequence);
                _events.Add(happening);
            });
            while (watch.WaitAsync().Result)
            {
                watch.Poll();
            }
            Expect((true, end.LastSequence), (end.TurnCount == Flock, _events.Count));
        }

        public async Task ALiveStoryPlaysItself()
        {
            var sheep = await CreateAsync(new() { Live = true, Pace = 10_000 });
            using var watch = sheep.Watch(_events.Add);
            await UntilAsync(watch, happening => happening.Ending != null);
            Expect(30, _events.Count(happening => happening.Turn != null));
        }

        public async Task ManyWatchesHoldUpNoCallAndEachCanBeEnded()
        {
            var sheep = await CreateAsync();
            await sheep.StepAsync();
            using var cancelling = new CancellationTokenSource();
            var watches = Enumerable.Range(0, 4)
                .Select(index => index == 0 ? cancelling.Token : default)
                .Select(token => sheep.Watch(_events.Add, cancellationToken: token)).ToList();
            await sheep.StepAsync();
            foreach (var watch in watches)
            {
                await UntilAsync(watch, happening => happening.TurnNumber == 2);
            }
            var waits = watches.Select(watch => watch.WaitAsync()).ToList();
            cancelling.Cancel();
            watches[1].Dispose();
            watches[1].Dispose();
            Expect((false, false), (await waits[0], await waits[1]));
            _client.Dispose();
            Expect((false, 0), (await waits[2], watches[3].Poll()));
        }

        public async Task AWatchThrowsItsErrorOnce()
        {
            using var watch = _client.Community("nowhere").Watch(_events.Add);
            await ExpectCodeAsync(ErrorCode.NotFound, UntilAsync(watch, _ => true));
            Expect((0, true), (watch.Poll(), watch.HasEnded));
        }

        public async Task AWatchReplacesASilentConnection()
        {
            var sheep = await CreateAsync();
            await sheep.StepAsync();
            _middleman.Answers.Enqueue(Middleman.StreamThatStallsAfter("data: {\"events\": [{\"s"));
            _intercepted.LongestSilence = TimeSpan.FromMilliseconds(200);
            using var watch = _intercepted.Community(sheep.Id).Watch(_events.Add);
            Expect(1, (await UntilAsync(watch, _ => true)).Sequence);
        }

        public async Task AGatewaysErrorIsRetriedWithOneIdThatTheCallerNeverSees()
        {
            var request = new StepCommunityRequest { Name = (await CreateAsync()).Name };
            _middleman.Answers.Enqueue(Middleman.Page(HttpStatusCode.BadGateway, "<html>"));
            await _intercepted.StepCommunityAsync(request);
            var ids = _middleman.Bodies.Select(StepCommunityRequest.Parser.ParseFrom)
                .Select(sent => sent.RequestId).ToList();
            Expect((true, ids[0], ""), (ids[0].Length > 0, ids[1], request.RequestId));
        }

        public async Task ALimitIsTriedSixTimes()
        {
            for (var count = 0; count < 7; count++)
            {
                _middleman.Answers.Enqueue(Middleman.Page(HttpStatusCode.TooManyRequests, ""));
            }
            var call = _intercepted.ListStoriesAsync(new());
            await ExpectCodeAsync(ErrorCode.ResourceExhausted, call);
            Expect(6, _middleman.Bodies.Count);
        }

        public async Task AnotherKindOfServerIsNotRetried()
        {
            foreach (var body in new[] { "<html>", "", "[]", "null", "{\"code\": 1}" })
            {
                _middleman.Answers.Enqueue(Middleman.Page(HttpStatusCode.OK, body));
                await ExpectCodeAsync(ErrorCode.Unknown, _intercepted.ListStoriesAsync(new()));
            }
        }

        public async Task ACancelledCallIsCancelledAndNotFailed()
        {
            using var cancelling = new CancellationTokenSource();
            _middleman.Answers.Enqueue(Middleman.StreamThatStallsAfter(""));
            var call = _intercepted.ListStoriesAsync(new(), cancelling.Token);
            cancelling.Cancel();
            Expect(true, (await Task.WhenAny(call)).IsCanceled);
        }

        public void Dispose()
        {
            _client.Dispose();
            _intercepted.Dispose();
            _middleman.Dispose();
        }

        private Task<CommunityHandle> CreateAsync(CommunityOptions? options = null) =>
            _client.CreateAsync(new Dictionary<string, string> { ["story.yaml"] = Story }, options);

        private async Task<Event> UntilAsync(Watch watch, Func<Event, bool> isWanted)
        {
            do
            {
                Expect(true, await watch.WaitAsync());
                watch.Poll(limit: 1);
            }
            while (!isWanted(_events[^1]));
            return _events[^1];
        }

        private static void Expect<T>(T expected, T actual)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual))
            {
                throw new InvalidOperationException($"expected {expected}, but got {actual}");
            }
        }

        private static async Task ExpectCodeAsync(string code, Task call)
        {
            var error = (await Task.WhenAny(call)).Exception?.InnerException;
            Expect(code, (error as TroupeException)?.Code ?? error?.ToString());
        }
    }
}
