import { systemClock } from "@/lib/clock";
import { session } from "@/lib/session/browser-session";
import { link } from "@/live/browser-link";
import { fetchKeyFile, fetchReceipt, fetchReceipts } from "../api/files";
import { databaseOf, deleteDatabaseOf } from "../receipts/database";
import { ReceiptKeeper } from "../receipts/keeper";
import { Shelf } from "../receipts/shelf";

const shelves = new Map<number, Shelf>();
const keepers = new Map<number, ReceiptKeeper>();

export function shelfOf(account: number): Shelf {
  const shelf = shelves.get(account) ?? new Shelf(databaseOf(account));
  shelves.set(account, shelf);
  return shelf;
}

/** It stops for good when that login ends. */
export function keeperOf(account: number, loginId: number): ReceiptKeeper {
  const keeper =
    keepers.get(loginId) ??
    new ReceiptKeeper({
      clock: systemClock,
      shelf: shelfOf(account),
      serverNow: () => link.serverClock.now(),
      stillLoggedIn: () => session.loginId.get() === loginId,
      fetchReceipt,
      fetchReceipts,
      fetchKeyFile,
    });
  keepers.set(loginId, keeper);
  return keeper;
}

export function forgetReceipts(account: number): void {
  shelves.delete(account);
  deleteDatabaseOf(account);
}
