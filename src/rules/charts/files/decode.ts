// A file's text, whatever it was saved as.
import { refuse } from "../problems.js";
import { MAX_BYTES } from "../vocabulary.js";

/** Windows-1252's bytes from 0x80 to 0x9F, which some releases of Node decode as control characters. */
const WINDOWS = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

function fromBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const zeros = (parity: number): number =>
    bytes.subarray(0, 200).filter((byte, at) => !byte && at % 2 === parity).length;
  if ((first === 0xff && second === 0xfe) || zeros(1) > zeros(0) + 4) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || zeros(0) > zeros(1) + 4) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes.subarray(first === 0xef && second === 0xbb ? 3 : 0));
  }
}

/** Checks the tag, since `instanceof` fails for a buffer from another window. */
const isBuffer = (input: unknown): input is ArrayBuffer =>
  Object.prototype.toString.call(input).endsWith("ArrayBuffer]");

function bytesOf(input: unknown): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input.slice(0, MAX_BYTES + 1));
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  return isBuffer(input) ? new Uint8Array(input) : refuse("notText");
}

export function decode(input: unknown): string {
  const bytes = bytesOf(input);
  if (bytes.length > MAX_BYTES) refuse("tooBig");
  const text = (typeof input === "string" ? input : fromBytes(bytes)).replace(/^\ufeff+/, "");
  if (text.includes("\0")) refuse("binary");
  if (!text.trim()) refuse("empty");
  // Some Windows tools end a file with Ctrl+Z.
  return text.replace(/[\x80-\x9f]/g, (byte) => WINDOWS.charAt(byte.charCodeAt(0) - 0x80)).replaceAll("\x1a", "");
}
