import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Bytes as text, by their byte-order mark or else as UTF-8. UTF-16 with no mark is readable once its NULs are gone. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll("\0", "");
}

/** Undefined where the text is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
