import type { Position } from "@sweeplab/core";
import { POSITION_FORMATS, type PositionFormat, writePosition } from "@sweeplab/formats";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, copy, Dialog } from "../controls.js";

const ENDINGS: Readonly<Record<PositionFormat, string>> = {
  mine: "mine",
  grid: "txt",
  url: "txt",
  json: "json",
};

function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Export({
  position,
  onClose,
}: {
  readonly position: Position;
  readonly onClose: () => void;
}): JSX.Element {
  const [format, setFormat] = useState<PositionFormat>("mine");
  const [said, say] = useState("");
  const text = writePosition(position, format);
  return (
    <Dialog title="Export the position" onClose={onClose}>
      <Choice
        label="Format: url is a link to JSMinesweeper"
        value={format}
        choices={POSITION_FORMATS}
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
