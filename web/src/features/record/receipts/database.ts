import type { KeptReceipt, ReceiptStorage } from "./shelf";

// IndexedDB rather than `localStorage`, whose few megabytes the login needs, and where two tabs would overwrite
// each other's receipts.

/** For one account, which is about 8 MB. Beyond it, those that were kept first go. */
const MOST_RECEIPTS = 10_000;
/** Some browsers never answer a request to open a database. */
const OPEN_TIMEOUT_MS = 5000;

const nameOf = (account: number) => `receipts-${account}`;

function open(account: number): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(nameOf(account), 1);
    const timeout = setTimeout(() => {
      request.onsuccess = () => request.result.close();
      reject(new Error("The database did not open"));
    }, OPEN_TIMEOUT_MS);
    request.onupgradeneeded = () => {
      const receipts = request.result.createObjectStore("receipts", { keyPath: ["sale", "number", "time"] });
      receipts.createIndex("keptAt", "keptAt");
      request.result.createObjectStore("keys");
    };
    request.onsuccess = () => {
      clearTimeout(timeout);
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

/** No connection outlives its transaction, so none holds up the database's deletion. */
async function transact<Result>(
  account: number,
  name: "receipts" | "keys",
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Result,
): Promise<Result> {
  const database = await open(account);
  try {
    const transaction = database.transaction(name, mode);
    const result = work(transaction.objectStore(name));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } finally {
    database.close();
  }
}

function addNew(store: IDBObjectStore, receipt: KeptReceipt): void {
  const request = store.add(receipt);
  request.onerror = (event) => request.error?.name === "ConstraintError" && event.preventDefault();
}

function trim(store: IDBObjectStore): void {
  const count = store.count();
  count.onsuccess = () => {
    if (count.result <= MOST_RECEIPTS) return;
    const oldest = store.index("keptAt").getAllKeys(null, count.result - MOST_RECEIPTS);
    oldest.onsuccess = () => {
      for (const key of oldest.result) store.delete(key);
    };
  };
}

export function databaseOf(account: number): ReceiptStorage {
  const all = async (name: "receipts" | "keys", range?: IDBKeyRange) =>
    (await transact(account, name, "readonly", (store) => store.getAll(range))).result;
  return {
    receipts: async (sale) =>
      all("receipts", sale === undefined ? undefined : IDBKeyRange.bound([sale], [sale, Infinity])),
    addReceipts: (receipts) =>
      transact(account, "receipts", "readwrite", (store) => {
        for (const receipt of receipts) addNew(store, receipt);
        trim(store);
      }),
    keys: () => all("keys"),
    addKeys: (lines) =>
      transact(account, "keys", "readwrite", (store) => {
        for (const line of lines) store.put(line, line);
      }),
  };
}

export function deleteDatabaseOf(account: number): void {
  try {
    indexedDB.deleteDatabase(nameOf(account));
  } catch {
    // A browser that blocks storage has kept nothing.
  }
}
