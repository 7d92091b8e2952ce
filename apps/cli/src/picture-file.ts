// PNG and JPEG files to pixels.

import { InputError, messageOf } from "@sweeplab/core";
import { pictureKind } from "@sweeplab/formats";
import { checkPictureSize, type Picture } from "@sweeplab/vision";

export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  const kind = pictureKind(bytes) ?? "png";
  const { default: sharp } = await import("sharp");
  const refuse = (error: unknown): never => {
    const cause = messageOf(error).split("\n")[0];
    const text = `The ${kind.toUpperCase()} cannot be read (${cause}).`;
    throw new InputError("damaged-file", { format: kind }, text, "Was it copied whole?");
  };
  const image = sharp(bytes, { limitInputPixels: false, failOn: "error", autoOrient: true });
  checkPictureSize(await image.metadata().catch(refuse));
  const { data, info } = await image
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  return { width: info.width, height: info.height, data };
}
