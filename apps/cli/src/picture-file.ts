// PNG and JPEG files to pixels.
import { InputError, messageOf } from "@sweeplab/core";
import { checkPictureSize, MAX_PIXELS, type Picture } from "@sweeplab/formats";

const PNG_SIZE_AT = 16;

async function decodePng(bytes: Uint8Array): Promise<Picture> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkPictureSize({ width: view.getUint32(PNG_SIZE_AT), height: view.getUint32(PNG_SIZE_AT + 4) });
  const { convertIndexedToRgb, decode } = await import("fast-png");
  const png = decode(bytes);
  const { width, height, palette, depth } = png;
  if (!palette && depth < 8) throw new Error("it has too few shades of grey");
  const [values, channels, shift] = palette
    ? [convertIndexedToRgb(png), palette[0].length, 0]
    : [png.data, png.channels, depth - 8];
  const data = new Uint8Array(4 * width * height);
  const gap = channels < 3 ? 0 : 1;
  for (let from = 0, to = 0; to < data.length; from += channels, to += 4)
    for (let channel = 0; channel < 3; channel++) data[to + channel] = values[from + gap * channel] >> shift;
  return { width, height, data };
}

async function decodeJpeg(bytes: Uint8Array): Promise<Picture> {
  const { decode } = await import("jpeg-js");
  return decode(bytes, { useTArray: true, maxResolutionInMP: MAX_PIXELS / 1e6, maxMemoryUsageInMB: 2048 });
}

export async function decodePicture(bytes: Uint8Array, kind: "png" | "jpeg"): Promise<Picture> {
  try {
    return await (kind === "png" ? decodePng : decodeJpeg)(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (/maxResolutionInMP/.test(messageOf(error)))
      throw new InputError(
        `The picture is over the limit of ${MAX_PIXELS / 1e6} megapixels. Crop it to the board.`,
      );
    throw new InputError(
      `The ${kind.toUpperCase()} cannot be read (${messageOf(error)}). Was it copied whole?`,
    );
  }
}
