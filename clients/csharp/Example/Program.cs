using System;
using System.Threading.Tasks;
using Troupe;

var address = args.Length > 0 ? args[0] : "http://127.0.0.1:8080";
using var client = new TroupeClient(address, Environment.GetEnvironmentVariable("TROUPE_TOKEN"));

var party = await client.CreateAsync("party", new CommunityOptions { Seed = 1 });
var karin = await party.JoinAsync("Karin");
await Listen();
await karin.SayAsync("hi you two!");
await Listen();
await party.DeleteAsync();

// Plays until the others wait for Karin.
async Task Listen()
{
    foreach (var happening in (await party.StepAsync(turns: 10, role: "Karin")).Events)
    {
        if (happening.Turn is { } turn)
        {
            Console.WriteLine($"{turn.Act.Actor}: {turn.Line}");
        }
    }
}
