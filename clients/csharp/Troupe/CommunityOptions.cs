using System.Collections.Generic;
using Troupe.V1;
using static Troupe.V1.Community.Types;

namespace Troupe
{
    /// <summary>How a new community is set up.</summary>
    public sealed class CommunityOptions
    {
        /// <summary>Lower-case letters, digits and hyphens. The server picks one if null.</summary>
        public string? Id { get; set; }

        /// <summary>One seed always tells the same story. The server picks one if null.</summary>
        public ulong? Seed { get; set; }

        /// <summary>Whether the server plays turns as time passes, with no need to step.</summary>
        public bool Live { get; set; }

        /// <summary>Simulated seconds to a real one, on the live clock. 1 if null.</summary>
        public double? Pace { get; set; }

        /// <summary>Other values for the story's settings and constants.</summary>
        public IDictionary<string, string> Overrides { get; } = new Dictionary<string, string>();

        internal CreateCommunityRequest ToRequest(Scenario scenario)
        {
            scenario.Overrides.Add(Overrides);
            var community = new Community
            {
                Scenario = scenario,
                Clock = Live ? Clock.Live : Clock.Stepped,
                Pace = Pace ?? 0,
            };
            if (Seed is { } seed)
            {
                community.Seed = seed;
            }
            return new CreateCommunityRequest { Community = community, CommunityId = Id ?? "" };
        }
    }
}
