import type { Screenshot } from "@sweeplab/app";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** A square of the picture is shown at no more than this many pixels. */
const MOST_PITCH = 44;

/** The board's part of a screenshot and a little around it, with the lattice's outline and the doubtful squares marked. */
export function Picture({ screenshot }: { readonly screenshot: Screenshot }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { bytes, lattice, doubtful } = screenshot;
  const [image, setImage] = useState<ImageBitmap | null>(null);
  useEffect(() => void createImageBitmap(new Blob([bytes as BlobPart])).then(setImage), [bytes]);
  useLayoutEffect(() => {
    if (image === null) return;
    const { left, top, pitchX, pitchY, width, height } = lattice;
    const side = Math.max(24, Math.min(MOST_PITCH, Math.round(pitchX)));
    const context = Object.assign(canvas.current as HTMLCanvasElement, {
      width: side * (width + 2),
      height: side * (height + 2),
    }).getContext("2d") as CanvasRenderingContext2D;
    context.drawImage(
      image,
      side * (1 - left / pitchX),
      side * (1 - top / pitchY),
      (side * image.width) / pitchX,
      (side * image.height) / pitchY,
    );
    Object.assign(context, { strokeStyle: "#2f7bf0", lineWidth: 2 });
    context.strokeRect(side, side, side * width, side * height);
    Object.assign(context, { strokeStyle: "#f08a00", lineWidth: 3 }).setLineDash([5, 3]);
    for (const [row, col] of doubtful) context.strokeRect(side * (col + 1), side * (row + 1), side, side);
  }, [image, screenshot]);
  return (
    <figure class="picture">
      <canvas ref={canvas} role="img" aria-label="The board in your picture" />
      <figcaption class="quiet">Your picture. Check the reading against it.</figcaption>
    </figure>
  );
}
