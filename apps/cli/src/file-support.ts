import type { FileSupport } from "@sweeplab/app";
import { pictureKind } from "@sweeplab/formats";
import { decodePicture } from "./picture-file.js";

export const FILE_SUPPORT: FileSupport = {
  decodePicture: (bytes) => decodePicture(bytes, pictureKind(bytes) ?? "png"),
};
