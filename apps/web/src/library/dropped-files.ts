import { useEffect, useEffectEvent, useState } from 'react';

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry => entry?.isDirectory === true;

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (!isFolder(entry)) {
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  }
  const reader = entry.createReader();
  const files: File[] = [];
  // A folder is read a hundred entries at a time.
  while (true) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    const visible = entries.filter(({ name }) => !name.startsWith('.'));
    files.push(...(await Promise.all(visible.map(filesIn))).flat());
  }
}

async function filesOf({ items }: DataTransfer): Promise<File[]> {
  // The items are gone once the event has passed, so each is opened before anything is awaited.
  const opened = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return isFolder(entry) ? filesIn(entry) : Promise.resolve(file ? [file] : []);
  });
  return (await Promise.all(opened)).flat().sort((a, b) => a.name.localeCompare(b.name));
}

/** Takes files and folders that are dropped anywhere on the page, and says whether some are held over it. */
export function useDroppedFiles(onDrop: (files: Promise<File[]>) => void): boolean {
  const [held, setHeld] = useState(false);
  const handle = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHeld(event.type === 'dragover');
    if (event.type === 'drop') onDrop(filesOf(event.dataTransfer));
  });
  useEffect(() => {
    const leaving = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => handle(event), { signal: leaving.signal });
    }
    return () => leaving.abort();
  }, []);
  return held;
}
