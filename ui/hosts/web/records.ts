// The core's records in IndexedDB. The tab that opened them last has them, and every write checks that it still does.
// A lock would not do: there is none over plain HTTP, and a frozen tab would keep it.
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Records } from "./generated/core";

const STORE = "records";
/** No key of the core's has a space. */
const HOLDER = " holder";
const AFTER_ALL = "\uffff";

interface Schema extends DBSchema {
  [STORE]: { key: string; value: string };
}

type Database = IDBPDatabase<Schema>;
type Writable = IDBPObjectStore<Schema, [typeof STORE], typeof STORE, "readwrite">;

export class BrowserRecords implements Records {
  private readonly token = crypto.getRandomValues(new Uint32Array(4)).join();
  private connection: Database | undefined;
  /** A launch lists several times. It holds until the next change, as no other tab can make one. */
  private keys: string[] | undefined;

  private constructor(
    private readonly name: string,
    private readonly onDisplaced: () => void,
  ) {}

  static async claim(name: string, onDisplaced: () => void): Promise<BrowserRecords> {
    const records = new BrowserRecords(name, onDisplaced);
    await records.takeOver();
    await records.allKeys();
    return records;
  }

  async read(key: string): Promise<string | undefined> {
    return (await this.database()).get(STORE, key);
  }

  write(keys: string[], records: string[]): Promise<void> {
    return this.change("strict", (store) => Promise.all(records.map((record, at) => store.put(record, keys[at]))));
  }

  copy(from: string, to: string): Promise<void> {
    return this.change("relaxed", (store) => copyWithin(store, from, to));
  }

  rename(from: string, to: string): Promise<void> {
    return this.change("strict", (store) => copyWithin(store, from, to).then(() => store.delete(from)));
  }

  remove(key: string): Promise<void> {
    const under = IDBKeyRange.bound(`${key}/`, `${key}/${AFTER_ALL}`);
    return this.change("strict", (store) => Promise.all([store.delete(key), store.delete(under)]));
  }

  async list(key: string): Promise<string[]> {
    const prefix = key && `${key}/`;
    const under = (await this.allKeys()).filter((found) => found.startsWith(prefix));
    return [...new Set(under.map((found) => found.slice(prefix.length).split("/", 1).join()))];
  }

  private async allKeys(): Promise<string[]> {
    return (this.keys ??= await (await this.database()).getAllKeys(STORE));
  }

  private async takeOver(): Promise<void> {
    const database = await this.database();
    await database.put(STORE, this.token, HOLDER);
    const tabs = new BroadcastChannel(this.name);
    tabs.postMessage("taken");
    // Of two tabs that open at once each hears the other, and the store says which was last.
    tabs.onmessage = () => void this.change("relaxed", () => Promise.resolve()).catch(() => undefined);
  }

  /** Safari drops the connection of a page that has been in the background. */
  private async database(): Promise<Database> {
    return (this.connection ??= await openDB<Schema>(this.name, 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      terminated: () => (this.connection = undefined),
    }));
  }

  private async change(
    durability: IDBTransactionDurability,
    apply: (store: Writable) => Promise<unknown>,
  ): Promise<void> {
    this.keys = undefined;
    const { store, done } = (await this.database()).transaction(STORE, "readwrite", { durability });
    const applyIfHolder = async (): Promise<unknown> => {
      if ((await store.get(HOLDER)) === this.token) return apply(store);
      this.onDisplaced();
      throw new Error("another tab has the records");
    };
    await Promise.all([applyIfHolder(), done]);
  }
}

async function copyWithin(store: Writable, from: string, to: string): Promise<void> {
  const record = await store.get(from);
  if (record === undefined) throw new Error(`${from} is missing`);
  await store.put(record, to);
}
