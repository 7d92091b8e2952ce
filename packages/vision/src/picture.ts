import { InputError, type Size } from "@sweeplab/core";

/** Four bytes a pixel by rows, red first and alpha last, as a canvas has them. */
export interface Picture extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

export type Colour = readonly number[];

/** The brightness of each pixel, by rows. */
export interface Greys extends Size {
  readonly levels: Uint8Array;
  /** How many of the picture's pixels one of these is across. */
  readonly scale: number;
}

const MAX_PIXELS = 40_000_000;
/** A larger picture is searched at a fraction of its size. A 4K screen's squares are then still 8 pixels or more. */
const LONGEST_SEARCHED = 2000;

export function checkPictureSize({ width, height }: Size): void {
  if (width * height <= MAX_PIXELS) return;
  const text = `The picture is ${width}x${height}, which is over the limit of ${MAX_PIXELS / 1e6} megapixels.`;
  throw new InputError("picture-too-large", { width, height }, text, "Crop it to the board.");
}

export function greysOf({ width: across, height: down, data }: Picture): Greys {
  const scale = Math.ceil(Math.max(across, down) / LONGEST_SEARCHED);
  const [width, height] = [Math.floor(across / scale), Math.floor(down / scale)];
  const levels = new Uint8Array(width * height);
  const sums = new Float32Array(width);
  const addFrom = (pixel: number): void => {
    for (let x = 0, at = 4 * pixel; x < width; x++, at += 4 * scale)
      sums[x] += (5 * data[at] + 9 * data[at + 1] + 2 * data[at + 2]) / (16 * scale * scale);
  };
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let line = y * scale; line < (y + 1) * scale; line++)
      for (let nth = 0; nth < scale; nth++) addFrom(line * across + nth);
    levels.set(sums, y * width);
  }
  return { width, height, levels, scale };
}

export function colourDistance(a: Colour, b: Colour): number {
  return Math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2) / 3);
}

/** The value that a share of the others lie below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return new Float32Array(values).sort()[Math.min(values.length - 1, Math.floor(share * values.length))] ?? 0;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

export function medianColour(colours: readonly Colour[]): Colour {
  return [0, 1, 2].map((channel) => median(colours.map((colour) => colour[channel])));
}
