using System.Threading;
using System.Threading.Tasks;

namespace Troupe
{
    /// <summary>Stands in for Task.WaitAsync, which .NET Standard lacks.</summary>
    internal static class Cancellation
    {
        /// <summary>Stops waiting for a task that cannot itself be cancelled.</summary>
        public static async Task<T> OrCancelled<T>(
            this Task<T> task, CancellationToken cancellationToken)
        {
            var cancelled = new TaskCompletionSource<T>(
                TaskCreationOptions.RunContinuationsAsynchronously);
            using var registration =
                cancellationToken.Register(() => cancelled.TrySetCanceled(cancellationToken));
            var first = await Task.WhenAny(task, cancelled.Task).ConfigureAwait(false);
            if (first != task)
            {
                // An engine would log its failure as unobserved.
                _ = task.ContinueWith(abandoned => abandoned.Exception, TaskScheduler.Default);
            }
            return await first.ConfigureAwait(false);
        }
    }
}
