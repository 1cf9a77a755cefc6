using System;
using System.IO;
using System.Threading.Tasks;
using Troupe.Tests;

if (args.Length > 0)
{
    using var checks = new Checks(address: args[1], token: args[2]);
    await (Task)typeof(Checks).GetMethod(args[0]).Invoke(checks, null);
    return;
}

// The console's own reader and writer would take their encoding from the locale.
using var input = new StreamReader(Console.OpenStandardInput());
using var output = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
using var driver = new Driver();
while (input.ReadLine() is { } command)
{
    output.WriteLine(await driver.AnswerAsync(command));
}
