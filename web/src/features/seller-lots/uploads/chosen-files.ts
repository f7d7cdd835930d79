import type { ChosenFile } from "./upload-queue";

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
const stem = (path: string) => path.replace(/\.\w+$/, "");

/** `12.jpg` comes before `12 (2).jpg`, and that before `12 (10).jpg`. */
const byName = (one: ChosenFile, other: ChosenFile) => collator.compare(stem(one.path), stem(other.path));

const tidy = (files: ChosenFile[]) =>
  files.filter(({ file }) => !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(file.name)).sort(byName);

export const pickedFiles = (files: FileList | null) =>
  tidy([...(files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name })));

async function filesUnder(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: ChosenFile[] = [];
  // A reader gives a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(filesUnder))).flat());
  }
}

export async function droppedFiles(transfer: DataTransfer): Promise<ChosenFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFiles(transfer.files);
  return tidy((await Promise.all(entries.map(filesUnder))).flat());
}
