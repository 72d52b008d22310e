// node drain.js PEER JOBS PROCESSES CONCURRENCY BATCH, with the server in PEER_URL.
// Fills the peer's queue, drains it and prints the jobs a second. The clock runs from when a worker has connected
// until the store is empty. A smaller drain comes first, to warm the processes up.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const [name, ...numbers] = process.argv.slice(2);
const [jobs, processes, concurrency, batch] = numbers.map(Number);
const peer = await import(`./${name}.js`);
const url = process.env.PEER_URL;

function work() {
  let handled, readyAt, stop, reports;
  process.on("disconnect", () => process.exit());
  process.on("message", async (order) => {
    if (order === "start") {
      handled = 0;
      readyAt = undefined;
      reports = setInterval(() => process.send({ handled, readyAt }), 10);
      stop = peer.work(url, { concurrency, batch }, () => {
        readyAt ??= Date.now();
        handled++;
      });
      await stop;
      readyAt ??= Date.now();
    } else {
      clearInterval(reports);
      await (await stop)();
      process.send("idle");
    }
  });
  process.send("idle");
}

async function idle(worker) {
  while ((await once(worker, "message"))[0] !== "idle");
}

async function drain(store, workers, count) {
  await store.fill(Array.from({ length: count }, (_, n) => ({ n })));
  const reports = workers.map(() => ({ handled: 0 }));
  const handled = () => reports.reduce((sum, report) => sum + report.handled, 0);
  workers.forEach((worker, i) => worker.on("message", (report) => (reports[i] = report)).send("start"));
  while (handled() < count || !(await store.isEmpty())) await sleep(5);
  const millis = Date.now() - Math.min(...reports.map((report) => report.readyAt ?? Infinity));
  workers.forEach((worker) => worker.removeAllListeners("message").send("stop"));
  await Promise.all(workers.map(idle));
  return (count * 1000) / millis;
}

async function measure() {
  setTimeout(() => process.exit(2), 60_000 + jobs * 5);
  const workers = Array.from({ length: processes }, () => fork(process.argv[1], process.argv.slice(2)));
  workers.forEach((worker) => worker.on("exit", () => process.exit(1)));
  await Promise.all(workers.map(idle));
  const store = await peer.open(url);
  await drain(store, workers, Math.min(jobs, peer.warmUpJobs));
  console.log(await drain(store, workers, jobs));
  process.exit(0);
}

if (process.send) work();
else await measure();
