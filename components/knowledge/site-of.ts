/** The host, with its port, of an address however it was typed or pasted. */
export function siteOf(text: string): string | undefined {
  const address = text.trim();
  const host = URL.parse(/^https?:\/\//i.test(address) ? address : `https://${address}`)?.host;
  // Chrome escapes a space in a host rather than refuse it.
  return host?.includes('%') ? undefined : host;
}
