// PNG and JPEG files to pixels.
import { InputError, messageOf } from "@sweeplab/core";
import { MAX_PIXELS, type Picture } from "@sweeplab/formats";

export async function decodePicture(bytes: Uint8Array, kind: "png" | "jpeg"): Promise<Picture> {
  const { default: sharp } = await import("sharp");
  try {
    const { data, info } = await sharp(bytes, {
      limitInputPixels: MAX_PIXELS,
      failOn: "error",
      autoOrient: true,
    })
      .toColourspace("srgb")
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  } catch (error) {
    const cause = messageOf(error).split("\n")[0];
    throw new InputError(
      /pixel limit/.test(cause)
        ? `The picture is over the limit of ${MAX_PIXELS / 1e6} megapixels. Crop it to the board.`
        : `The ${kind.toUpperCase()} cannot be read (${cause}). Was it copied whole?`,
    );
  }
}
