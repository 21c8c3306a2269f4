/** Work that needs a library too large for the worker, which cannot load one on demand. */
export interface OffscreenProtocol {
  pdfText(base64: string): { pages: string[] } | { problem: string };
}
