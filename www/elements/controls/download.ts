/** The longest that a browser may take to start reading the file, in milliseconds. */
const PATIENCE = 60_000;

export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE);
}

/** What an element that moves offers. */
export type GifMaker = (caption?: string, progress?: (fraction: number) => void) => Promise<Blob>;
