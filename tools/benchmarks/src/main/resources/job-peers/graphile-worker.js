import { Logger, makeWorkerUtils, run } from "graphile-worker";

export const warmUpJobs = 20_000;

const logger = new Logger(() => () => {});

export async function open(url) {
  const utils = await makeWorkerUtils({ connectionString: url, logger });
  await utils.migrate();
  const query = (sql) => utils.withPgClient((client) => client.query(sql));
  return {
    async fill(payloads) {
      for (let from = 0; from < payloads.length; from += 10_000) {
        await utils.addJobs(payloads.slice(from, from + 10_000).map((payload) => ({ identifier: "noop", payload })));
      }
      await query("vacuum analyze graphile_worker._private_jobs");
    },
    isEmpty: async () => (await query("select from graphile_worker._private_jobs limit 1")).rowCount === 0,
  };
}

// The batching options are those of the project's own performance page.
export async function work(url, { concurrency, batch }, onJob) {
  const runner = await run({
    logger,
    noHandleSignals: true,
    taskList: { noop: onJob },
    parsedCronItems: [],
    preset: {
      worker: {
        connectionString: url,
        concurrentJobs: concurrency,
        maxPoolSize: 25,
        localQueue: { size: batch },
        completeJobBatchDelay: 0,
        failJobBatchDelay: 0,
      },
    },
  });
  return () => runner.stop();
}
