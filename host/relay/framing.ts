const HEADER_BYTES = 4;

/** Native messaging: JSON after its length in 32 bits. Every platform that Chrome runs on is little-endian. */
export function encodeFrame(message: unknown): Buffer {
  const body = Buffer.from(JSON.stringify(message));
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(body.length);
  return Buffer.concat([header, body]);
}

export function frameReader<Frame>(onFrame: (frame: Frame) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  return (chunk) => {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) return;
    let bytes = Buffer.concat(chunks);
    for (;;) {
      needed = HEADER_BYTES + (bytes.length < HEADER_BYTES ? 0 : bytes.readUInt32LE());
      if (bytes.length < needed) break;
      onFrame(JSON.parse(bytes.toString('utf8', HEADER_BYTES, needed)));
      bytes = bytes.subarray(needed);
    }
    chunks = [bytes];
    held = bytes.length;
  };
}
