import { InputError, type Layout } from "@sweeplab/core";
import { decodeText, parseJson } from "@sweeplab/core/decode";
import {
  checkInputLength,
  checkPictureSize,
  completed,
  type Draft,
  type Found,
  MissingTotal,
  type PictureReading,
  pictureKind,
  type ReadBoardOptions,
  readBoard,
  readPicture,
  readRecording,
} from "@sweeplab/formats";
import { type Reviewed, readSave, reviewedReplay, reviewedSave } from "@sweeplab/play";
import { checkFits } from "../limits.js";

/** A screenshot's board, and the squares that may be misread. */
export interface Shot extends Pick<PictureReading, "lattice" | "doubtful"> {
  readonly image: ImageBitmap;
}

/** What a file holds, which decides the screen that opens it. */
export type Opened =
  | {
      readonly kind: "position";
      readonly draft: Draft;
      readonly notes: readonly string[];
      readonly shot?: Shot;
    }
  | { readonly kind: "layout"; readonly layout: Layout }
  | { readonly kind: "game"; readonly reviewed: Reviewed };

async function readShot(file: Blob): Promise<{ found: Found; shot: Shot }> {
  const image = await createImageBitmap(file).catch(() => {
    throw new InputError("The picture cannot be read. Was it copied whole?");
  });
  checkPictureSize(image);
  const canvas = new OffscreenCanvas(image.width, image.height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  canvas.drawImage(image, 0, 0);
  const found = readPicture(canvas.getImageData(0, 0, image.width, image.height));
  return { found, shot: { image, lattice: found.lattice, doubtful: found.doubtful } };
}

function asPosition(draft: Draft, notes: readonly string[], shot?: Shot): Opened {
  checkFits(draft);
  return { kind: "position", draft, notes, shot };
}

export async function readFile(file: Blob, name: string, given: ReadBoardOptions): Promise<Opened> {
  checkInputLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const notes: string[] = [];
  const options = { ...given, onNote: (sentence: string) => notes.push(sentence) };
  const picture = pictureKind(bytes) || /^image\/(?!svg)/.test(file.type) ? await readShot(file) : null;
  try {
    if (picture) return asPosition(completed(picture.found, options), notes, picture.shot);
    const save = readSave(parseJson(decodeText(bytes)));
    const recording = save || given.as ? null : readRecording(bytes);
    if (save) checkFits(save.origin.board);
    if (save) return { kind: "game", reviewed: reviewedSave(save) };
    if (recording) checkFits(recording.layout);
    if (recording && recording.steps.length > 1 && !recording.fault)
      return { kind: "game", reviewed: reviewedReplay(recording, name) };
    const board = readBoard(bytes, options);
    checkFits(board);
    return "mined" in board ? { kind: "layout", layout: board } : asPosition(board, notes);
  } catch (error) {
    if (error instanceof MissingTotal)
      return asPosition(error.found.draft, error.found.notes ?? [], picture?.shot);
    throw error;
  }
}
