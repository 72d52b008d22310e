// What the phone keeps: the stops as last seen, and each report until the shop has answered it.

const opened = new Promise((resolve, reject) => {
  const request = indexedDB.open("waybill-round", 1);
  request.onupgradeneeded = () => ["day", "reports"].forEach((name) => request.result.createObjectStore(name));
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

// Resolves only once it is on the disk.
async function run(name, mode, work) {
  const transaction = (await opened).transaction(name, mode, { durability: "strict" });
  const request = work(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const day = {
  read: () => run("day", "readonly", (store) => store.get("last")),
  write: (value) => run("day", "readwrite", (store) => store.put(value, "last")),
  forget: () => run("day", "readwrite", (store) => store.clear()),
};

export const reports = {
  async all() {
    const all = await run("reports", "readonly", (store) => store.getAll());
    return all.sort((one, other) => one.fields.at.localeCompare(other.fields.at));
  },
  put: (report) => run("reports", "readwrite", (store) => store.put(report, report.fields.id)),
  remove: (report) => run("reports", "readwrite", (store) => store.delete(report.fields.id)),
};
