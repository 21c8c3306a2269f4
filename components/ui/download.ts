/** Saves to the browser's Downloads folder. Chrome makes the name safe for the file system. */
export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}
