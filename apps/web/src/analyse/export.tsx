import { type AnyPosition, hasTotal } from "@sweeplab/core";
import { POSITION_FORMATS, type PositionFormat, writePosition } from "@sweeplab/formats";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, copy, Dialog, download } from "../controls.js";

const ENDINGS: Readonly<Record<PositionFormat, string>> = {
  mine: "mine",
  grid: "txt",
  url: "txt",
  json: "json",
};

export function Export({
  position,
  onClose,
}: {
  readonly position: AnyPosition;
  readonly onClose: () => void;
}): JSX.Element {
  const [format, setFormat] = useState<PositionFormat>("mine");
  const [said, say] = useState("");
  const text = writePosition(position, format);
  const canLink = hasTotal(position);
  return (
    <Dialog title="Export the position" onClose={onClose}>
      <Choice
        label={
          canLink
            ? "Format: url is a link to JSMinesweeper"
            : "Format: a link to JSMinesweeper would need the mine total"
        }
        value={format}
        choices={POSITION_FORMATS.filter((name) => canLink || name !== "url")}
        onChange={setFormat}
      />
      <textarea rows={10} readOnly aria-label="The position as text" value={text} />
      <div class="row">
        <Button primary onClick={() => copy(text, say)}>
          Copy
        </Button>
        <Button onClick={() => download(text, `position.${ENDINGS[format]}`)}>Download</Button>
        <Button onClick={() => copy(location.href, say)}>Copy a link to this page</Button>
        <Button onClick={onClose}>Close</Button>
      </div>
      <output class="quiet">{said}</output>
    </Dialog>
  );
}
