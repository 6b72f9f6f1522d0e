// The drafts in IndexedDB. Any call may fail: storage can be full or refused, or from a later release.

const NAME = "taledeck.maker";
/** To change what is stored, raise it, migrate in `onupgradeneeded`, and add a sample to tests/samples. */
const VERSION = 1;
const STORES = ["drafts", "files"];

export interface Version {
  id: number;
  /** In seconds since 1970, as is `removed`. */
  time: number;
  origin: "opened" | "maker" | "restored";
  /** The paths of the files that it needs. A path's bytes never change. */
  paths: string[];
  /** The last before much was taken away. */
  milestone?: boolean;
}

export interface DraftRecord {
  name: string;
  /** Grows with each write, so that a tab can tell that another has written. */
  serial: number;
  /** Oldest first. The last is the deck as it is. */
  versions: Version[];
  /** Of versions, by their IDs. */
  undos: number[];
  redos: number[];
  /** The one that was last typed in, so that a whole sentence is one undo. */
  field?: string;
  /** When it was deleted. */
  removed?: number;
}

/** Its files are by their paths, with each version's text under `textKey`. */
export interface Draft extends DraftRecord {
  files: ReadonlyMap<string, Uint8Array>;
}

export const textKey = (version: number) => `/${version}`;

let opening: Promise<IDBDatabase> | undefined;

const done = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("drafts", { keyPath: "name" });
    request.result.createObjectStore("files"); // by the draft's name and the path
  };
  const database = await done(request);
  database.onversionchange = () => database.close(); // so that a later release, in another tab, can migrate
  return database;
}

/** One transaction, which counts whole or not at all. */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (drafts: IDBObjectStore, files: IDBObjectStore) => Promise<T>,
): Promise<T> {
  let transaction: IDBTransaction | undefined;
  try {
    opening ??= open();
    transaction = (await opening).transaction(STORES, mode);
    const ended = new Promise((resolve, reject) => {
      Object.assign(transaction ?? {}, { oncomplete: resolve, onabort: () => reject(transaction?.error) });
    });
    const working = work(transaction.objectStore("drafts"), transaction.objectStore("files"));
    return (await Promise.all([working, ended]))[0];
  } catch (error) {
    if (!transaction)
      opening = undefined; // the browser may have closed it
    else if (!transaction.error) transaction.abort();
    throw error;
  }
}

const filesOf = (name: string) => IDBKeyRange.bound([name], [name, []]);

export const readRecords = () => transact<DraftRecord[]>("readonly", (drafts) => done(drafts.getAll()));

export const readFile = (name: string, path: string) =>
  transact<Uint8Array | undefined>("readonly", (_, files) => done(files.get([name, path])));

/** What `known` already holds is not read again. */
export const readDraft = (name: string, known?: Draft) =>
  transact("readonly", async (drafts, files): Promise<Draft | undefined> => {
    const record: DraftRecord | undefined = await done(drafts.get(name));
    if (!record || record.serial === known?.serial) return record && known;
    const paths = await pathsIn(files, name);
    const read = async (path: string) =>
      [path, known?.files.get(path) ?? (await done(files.get([name, path])))] as const;
    return { ...record, files: new Map(await Promise.all(paths.map(read))) };
  });

const pathsIn = async (files: IDBObjectStore, name: string) =>
  ((await done(files.getAllKeys(filesOf(name)))) as [string, string][]).map(([, path]) => path);

/** Writes nothing, and gives false, if what is stored is no longer the `expected` serial. */
export const writeDraft = ({ files: wanted, ...record }: Draft, expected: number | undefined) =>
  transact("readwrite", async (drafts, files) => {
    const { name } = record;
    const stored: DraftRecord | undefined = await done(drafts.get(name));
    if (stored && stored.serial !== expected) return false;
    const paths = new Set(await pathsIn(files, name));
    for (const path of paths) if (!wanted.has(path)) files.delete([name, path]);
    for (const [path, data] of wanted) if (!paths.has(path)) files.put(data, [name, path]);
    drafts.put(record);
    return true;
  });

export const eraseDraft = (name: string) =>
  transact("readwrite", async (drafts, files) => {
    drafts.delete(name);
    files.delete(filesOf(name));
  });
