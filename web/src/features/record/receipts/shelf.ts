export interface KeptReceipt {
  sale: number;
  /** These three are the bid's, in cents and milliseconds. */
  number: number;
  amount: number;
  time: number;
  signer: string;
  /** By the server's clock. */
  keptAt: number;
  text: string;
}

export interface ReceiptStorage {
  /** Those of one sale, or all. */
  receipts(sale?: number): Promise<KeptReceipt[]>;
  /** A bid's first receipt stays: it is the one that holds the marketplace to its word. */
  addReceipts(receipts: KeptReceipt[]): Promise<void>;
  /** Lines of key files. */
  keys(): Promise<string[]>;
  addKeys(lines: string[]): Promise<void>;
}

const idOf = ({ sale, number, time }: KeptReceipt) => `${sale} ${number} ${time}`;

/**
 * What one account keeps in this browser. It never fails: where the storage is blocked or full, what it is given
 * lasts as long as the page.
 */
export class Shelf implements ReceiptStorage {
  private readonly unsaved = new Map<string, KeptReceipt>();
  private readonly unsavedKeys = new Set<string>();

  constructor(private readonly storage: ReceiptStorage) {}

  async receipts(sale?: number): Promise<KeptReceipt[]> {
    const saved = await this.storage.receipts(sale).catch(() => []);
    const ids = new Set(saved.map(idOf));
    const unsaved = [...this.unsaved.values()].filter(
      (receipt) => (sale === undefined || receipt.sale === sale) && !ids.has(idOf(receipt)),
    );
    return [...saved, ...unsaved];
  }

  addReceipts(receipts: KeptReceipt[]): Promise<void> {
    return this.storage.addReceipts(receipts).catch(() => {
      for (const receipt of receipts)
        if (!this.unsaved.has(idOf(receipt))) this.unsaved.set(idOf(receipt), receipt);
    });
  }

  async keys(): Promise<string[]> {
    return [...new Set([...(await this.storage.keys().catch(() => [])), ...this.unsavedKeys])];
  }

  addKeys(lines: string[]): Promise<void> {
    return this.storage.addKeys(lines).catch(() => {
      for (const line of lines) this.unsavedKeys.add(line);
    });
  }
}
