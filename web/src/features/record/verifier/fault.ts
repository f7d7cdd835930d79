export type FileKind = "key" | "record" | "receipts";

export type FaultCode =
  /** A file does not have the form that the format gives it. */
  | "malformed"
  /** No key of the key file verifies a note. */
  | "signature"
  /** A line stands where it may not, or there is no `close`. */
  | "order"
  | "bid_time"
  | "bid_amount"
  | "cancellation"
  | "extension"
  | "result"
  /** No one reserve explains the prices and the outcome. */
  | "reserve"
  /** A reserve note does not open the record's commitment. */
  | "reserve_note"
  /** A file of receipts has none for this sale. */
  | "foreign_receipts"
  /** The history or the terms are not those that a receipt was given for. */
  | "rewritten"
  /** The history does not show a receipt's bid as the receipt does. */
  | "bid_altered"
  | "beaten_for_less"
  /** An automatic bid took the lead at another price than the rules ask. */
  | "wrong_price";

export interface Fault {
  code: FaultCode;
  file?: FileKind;
  /** The number of a line of the history. */
  line?: number;
}

export class FaultError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.code);
  }
}

export function fail(code: FaultCode, place?: Omit<Fault, "code">): never {
  throw new FaultError({ code, ...place });
}

export function must(holds: unknown, code: FaultCode): asserts holds {
  if (!holds) fail(code);
}

/** Runs a part of the check, and says where its fault lies unless the fault already does. */
export function at<Value>(place: Omit<Fault, "code">, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw error instanceof FaultError ? new FaultError({ ...place, ...error.fault }) : error;
  }
}
