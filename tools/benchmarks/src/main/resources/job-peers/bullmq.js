import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";

export const warmUpJobs = 5_000;

const connect = (url) => new Redis(url, { maxRetriesPerRequest: null });

export async function open(url) {
  const queue = new Queue("noop", { connection: connect(url) });
  return {
    async fill(payloads) {
      for (let from = 0; from < payloads.length; from += 1000) {
        const some = payloads.slice(from, from + 1000);
        await queue.addBulk(some.map((data) => ({ name: "noop", data, opts: { removeOnComplete: true } })));
      }
    },
    isEmpty: async () => (await queue.getJobCountByTypes("waiting", "active")) === 0,
  };
}

export async function work(url, { concurrency }, onJob) {
  const connection = connect(url);
  const worker = new Worker("noop", async () => onJob(), { connection, concurrency });
  await worker.waitUntilReady();
  return async () => {
    await worker.close();
    connection.disconnect();
  };
}
