import { type Reviewed, readSave, reviewedReplay, reviewedSave } from "@sweeplab/app";
import {
  InputError,
  isInputError,
  type Layout,
  type Notice,
  noticeText,
  type PositionDraft,
} from "@sweeplab/core";
import { decodeText, parseJson } from "@sweeplab/core/decode";
import {
  checkInputLength,
  findBoard,
  type PositionReading,
  pictureKind,
  type ReadBoardOptions,
  readRecording,
  withMineTotal,
} from "@sweeplab/formats";
import { checkPictureSize, type PictureReading, readPicture } from "@sweeplab/vision";
import { checkFits } from "../limits.js";

/** A screenshot's board, and the squares that may be misread. */
export interface Shot extends Pick<PictureReading, "lattice" | "doubtful"> {
  readonly image: ImageBitmap;
}

/** What a file holds, which decides the screen that opens it. */
export type Opened =
  | {
      readonly kind: "position";
      readonly draft: PositionDraft;
      readonly notes: readonly string[];
      readonly shot?: Shot;
    }
  | { readonly kind: "layout"; readonly layout: Layout }
  | { readonly kind: "game"; readonly reviewed: Reviewed };

async function readShot(file: Blob): Promise<{ found: PositionReading; shot: Shot }> {
  const image = await createImageBitmap(file).catch(() => {
    throw new InputError("uncoded", {}, "The picture cannot be read. Was it copied whole?");
  });
  checkPictureSize(image);
  const canvas = new OffscreenCanvas(image.width, image.height).getContext(
    "2d",
  ) as OffscreenCanvasRenderingContext2D;
  canvas.drawImage(image, 0, 0);
  const found = readPicture(canvas.getImageData(0, 0, image.width, image.height));
  return { found, shot: { image, lattice: found.lattice, doubtful: found.doubtful } };
}

function asPosition(draft: PositionDraft, notes: readonly string[], shot?: Shot): Opened {
  checkFits(draft);
  return { kind: "position", draft, notes, shot };
}

export async function readFile(file: Blob, name: string, given: ReadBoardOptions): Promise<Opened> {
  checkInputLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const notes: string[] = [];
  const options = { ...given, onNote: (note: Notice) => notes.push(noticeText(note)) };
  const picture = pictureKind(bytes) || /^image\/(?!svg)/.test(file.type) ? await readShot(file) : null;
  const settled = (found: PositionReading): Opened => {
    try {
      return asPosition(withMineTotal(found, options), notes, picture?.shot);
    } catch (error) {
      if (!isInputError(error) || error.code !== "missing-total") throw error;
      return asPosition(found.draft, found.notes?.map((note) => noticeText(note)) ?? [], picture?.shot);
    }
  };
  if (picture) return settled(picture.found);
  const save = readSave(parseJson(decodeText(bytes)));
  const recording = save || given.as ? null : readRecording(bytes);
  if (save) checkFits(save.origin.board);
  if (save) return { kind: "game", reviewed: reviewedSave(save) };
  if (recording) checkFits(recording.layout);
  if (recording && recording.clicks.length > 1 && !recording.fault)
    return { kind: "game", reviewed: reviewedReplay(recording, name) };
  const board = findBoard(bytes, options);
  if ("draft" in board) return settled(board);
  checkFits(board);
  return { kind: "layout", layout: board };
}
