// Stands in for the few members of Unity and Godot that the manual's samples use. It plays the
// sample Party as an engine would: on one thread, frame by frame, until Karin has been answered.
using System;
using System.Collections.Concurrent;
using System.Reflection;
using System.Threading;

internal sealed class Engine : SynchronizationContext
{
    private const int FrameMilliseconds = 10;
    private const string Greeting = "hi you two!";
    private static readonly BlockingCollection<Action> Posted = new();
    private static readonly Party Script = new();
    private static Thread _mainThread;
    private static bool _hasSpoken;
    private static bool _hasBeenHeard;
    private static bool _hasBeenAnswered;

    public static void Main()
    {
        _mainThread = Thread.CurrentThread;
        SetSynchronizationContext(new Engine());
        Send("Start");
        Send("_Ready");
        while (!_hasBeenAnswered)
        {
            if (Posted.TryTake(out var continuation, FrameMilliseconds))
            {
                continuation();
            }
            Send("Update");
            Send("_Process", FrameMilliseconds / 1000.0);
        }
        Send("OnDestroy");
        Send("_ExitTree");
    }

    public static void Print(string line)
    {
        if (Thread.CurrentThread != _mainThread)
        {
            throw new InvalidOperationException("the engine was called from another thread");
        }
        Console.WriteLine(line);
        _hasBeenAnswered |= _hasBeenHeard;
        _hasBeenHeard |= line == $"Karin: {Greeting}";
        if (!_hasSpoken)
        {
            _hasSpoken = true;
            Script.Say(Greeting);
        }
    }

    public override void Post(SendOrPostCallback callback, object state) =>
        Posted.Add(() => callback(state));

    private static void Send(string message, params object[] arguments) => typeof(Party)
        .GetMethod(message, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
        ?.Invoke(Script, arguments);
}

namespace UnityEngine
{
    public class MonoBehaviour { }

    // Its name clashes with one of Troupe's, and the sample must compile even so.
    public class Event { }

    public static class Debug
    {
        public static void Log(string line) => Engine.Print(line);
    }
}

namespace Godot
{
    public class Node
    {
        public virtual void _Ready() { }

        public virtual void _Process(double delta) { }

        public virtual void _ExitTree() { }
    }

    public static class GD
    {
        public static void Print(string line) => Engine.Print(line);
    }
}
