using System;
using System.Threading;
using System.Threading.Tasks;
using Troupe.V1;

namespace Troupe
{
    /// <summary>One running story. It holds nothing but its name.</summary>
    public sealed class CommunityHandle
    {
        internal const string Prefix = "communities/";
        private readonly TroupeClient _client;

        internal CommunityHandle(TroupeClient client, string id) => (_client, Id) = (client, id);

        /// <summary>What <see cref="TroupeClient.Community"/> takes to find it again.</summary>
        public string Id { get; }

        /// <summary>Its resource name, for the client's general calls.</summary>
        public string Name => Prefix + Id;

        /// <summary>
        /// Plays up to so many turns on the stepped clock, and stops early to wait for a player.
        /// With a role, the response holds only what she may know.
        /// </summary>
        public Task<StepCommunityResponse> StepAsync(
            int turns = 1, string role = "", CancellationToken cancellationToken = default) =>
            _client.StepCommunityAsync(
                new() { Name = Name, Turns = turns, Role = role }, cancellationToken);

        /// <summary>Watches every event, as the game, from the start unless told where.</summary>
        public Watch Watch(
            Action<Event> onEvent, long afterSequence = 0,
            CancellationToken cancellationToken = default) =>
            _client.Watch(
                new() { Parent = Name, AfterSequence = afterSequence }, onEvent, cancellationToken);

        /// <summary>Tells the characters of something that has happened in the game.</summary>
        public Task<ReportEventResponse> ReportAsync(
            Act act, CancellationToken cancellationToken = default) =>
            _client.ReportEventAsync(new() { Name = Name, Act = act }, cancellationToken);

        /// <summary>Takes a role as a player, or as a program that bids for its turns.</summary>
        public async Task<RoleHandle> JoinAsync(
            string role, bool asProgram = false, CancellationToken cancellationToken = default)
        {
            var handle = Role(role);
            var request = new JoinRequest { Name = handle.Name, Program = asProgram };
            await _client.JoinAsync(request, cancellationToken).ConfigureAwait(false);
            return handle;
        }

        /// <summary>Takes up a role that is joined already, or is only to be watched.</summary>
        public RoleHandle Role(string role) => new(_client, this, role);

        /// <summary>Removes the community, with its events and memories.</summary>
        public Task DeleteAsync(CancellationToken cancellationToken = default) =>
            _client.DeleteCommunityAsync(new() { Name = Name }, cancellationToken);
    }
}
