using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Troupe.V1;

namespace Troupe
{
    /// <summary>A character whom a player or a program holds.</summary>
    public sealed class RoleHandle
    {
        private const int LargestPage = 1000;
        private readonly TroupeClient _client;
        private readonly CommunityHandle _community;

        internal RoleHandle(TroupeClient client, CommunityHandle community, string role) =>
            (_client, _community, Role) = (client, community, role);

        /// <summary>Her name in the story.</summary>
        public string Role { get; }

        /// <summary>Her resource name, for the client's general calls.</summary>
        public string Name => $"{_community.Name}/agents/{Role}";

        /// <summary>Says a typed line. What it means is played as her next turns.</summary>
        public Task<SayResponse> SayAsync(
            string text, CancellationToken cancellationToken = default) =>
            _client.SayAsync(new() { Name = Name, Text = text }, cancellationToken);

        /// <summary>Asks for the turn. The act is played when the next auction closes.</summary>
        public Task<ActResponse> ActAsync(Act act, CancellationToken cancellationToken = default) =>
            _client.ActAsync(new() { Name = Name, Act = act }, cancellationToken);

        /// <summary>Lists all that she can do now, with the replies that she owes first.</summary>
        public async Task<IReadOnlyList<Move>> ListMovesAsync(
            CancellationToken cancellationToken = default)
        {
            var moves = new List<Move>();
            var request = new ListMovesRequest { Parent = Name, PageSize = LargestPage };
            do
            {
                var page = await _client.ListMovesAsync(request, cancellationToken)
                    .ConfigureAwait(false);
                moves.AddRange(page.Moves);
                request.PageToken = page.NextPageToken;
            }
            while (request.PageToken.Length > 0);
            return moves;
        }

        /// <summary>Watches what she may know, from the start unless told where.</summary>
        public Watch Watch(
            Action<Event> onEvent, long afterSequence = 0,
            CancellationToken cancellationToken = default) =>
            _client.Watch(
                new() { Parent = _community.Name, Role = Role, AfterSequence = afterSequence },
                onEvent, cancellationToken);

        /// <summary>
        /// Offers an act as a program, with an urge above 0 and up to 1, and her own words if a
        /// line is given. Returns false if the auction has closed.
        /// </summary>
        public Task<bool> BidAsync(
            Auction auction, Act act, double urge, string line = "",
            CancellationToken cancellationToken = default) =>
            AnswerAsync(
                new() { Name = Name, AuctionId = auction.Id, Act = act, Urge = urge, Line = line },
                cancellationToken);

        /// <summary>Lets an auction go on without her. Returns false if it has closed.</summary>
        public Task<bool> PassAsync(
            Auction auction, CancellationToken cancellationToken = default) =>
            AnswerAsync(new() { Name = Name, AuctionId = auction.Id }, cancellationToken);

        /// <summary>Hands the role back to its own mind.</summary>
        public Task LeaveAsync(CancellationToken cancellationToken = default) =>
            _client.LeaveAsync(new() { Name = Name }, cancellationToken);

        private async Task<bool> AnswerAsync(
            PlaceBidRequest bid, CancellationToken cancellationToken)
        {
            try
            {
                await _client.PlaceBidAsync(bid, cancellationToken).ConfigureAwait(false);
                return true;
            }
            catch (TroupeException late) when (late.Code == ErrorCode.FailedPrecondition
                && late.Message.StartsWith("auction_id:", StringComparison.Ordinal))
            {
                return false;
            }
        }
    }
}
