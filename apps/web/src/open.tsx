// The ways to bring a file: the picker, a drop, a paste, and a dialog for text.
import { type Signal, signal } from "@preact/signals";
import type { GameSource } from "@sweeplab/app";
import { type Notice, noticeOf } from "@sweeplab/core";
import { BOARD_KINDS, checkInputLength, DIALECTS, type ReadBoardOptions } from "@sweeplab/formats";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { app } from "./app.js";
import { banner } from "./banner.js";
import { Button, Check, Choice, Dialog } from "./controls.js";
import { needsReadingChoice, wordsOf } from "./remedies.js";

/** A refused file of up to this many bytes is shown as text, to be mended. */
const MOST_SHOWN = 200_000;
const PASTED = "pasted text";

/** The text in the dialog, while that is open, and why it was refused. */
const typed: Signal<{ readonly text: string; readonly refusal?: Notice } | null> = signal(null);

export async function open(file: Blob, name: string, options: ReadBoardOptions = {}): Promise<void> {
  try {
    checkInputLength(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    await app.open({ name, bytes, isPicture: /^image\/(?!svg)/.test(file.type) }, options);
    typed.value = null;
  } catch (error) {
    const text = file.size <= MOST_SHOWN ? await file.text() : "\0";
    if (/[\0\ufffd]/.test(text)) banner.value = `${name}: ${wordsOf(noticeOf(error))}`;
    else typed.value = { text, refusal: noticeOf(error) };
  }
}

/** Several files are taken as games to review together. */
function openFiles(files: readonly File[]): void {
  const sourceOf = (file: File): GameSource => ({
    name: file.name,
    async read() {
      checkInputLength(file.size);
      return new Uint8Array(await file.arrayBuffer());
    },
  });
  if (files.length === 1) void open(files[0], files[0].name);
  else if (files.length > 1) void app.reviewMany(files.map(sourceOf));
}

/** A drop or a paste. */
export function openTransfer(transfer: DataTransfer | null): void {
  const text = transfer?.getData("text/plain");
  if (transfer?.files.length) openFiles([...transfer.files]);
  else if (text) void open(new Blob([text]), PASTED);
}

export function OpenButtons({
  label,
  takesMany,
}: {
  readonly label: string;
  readonly takesMany?: boolean;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onPick = ({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void => {
    openFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button primary onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input ref={picker} type="file" multiple={takesMany} hidden onChange={onPick} />
      <Button
        onClick={() => {
          typed.value = { text: "" };
        }}
      >
        Paste text
      </Button>
    </>
  );
}

const BY_CONTENT = "by content";

function TextDialog({
  text: given,
  refusal,
}: {
  readonly text: string;
  readonly refusal?: Notice;
}): JSX.Element {
  const [text, setText] = useState(given);
  const [options, setOptions] = useState<ReadBoardOptions>({});
  const close = (): void => {
    typed.value = null;
  };
  const choice = <Key extends "as" | "dialect">(
    label: string,
    key: Key,
    choices: readonly NonNullable<ReadBoardOptions[Key]>[],
  ): JSX.Element => (
    <Choice<string>
      label={label}
      value={options[key] ?? BY_CONTENT}
      choices={[BY_CONTENT, ...choices]}
      onChange={(value) => setOptions({ ...options, [key]: value === BY_CONTENT ? undefined : value })}
    />
  );
  return (
    <Dialog title="Read a board from text" onClose={close}>
      <label>
        A grid, a table, an array, a link or a game ID
        <textarea
          rows={12}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {refusal && (
        <p class="alert" role="alert">
          {wordsOf(refusal)}
        </p>
      )}
      <details open={refusal && needsReadingChoice(refusal)}>
        <summary>How to read it</summary>
        <div class="row">
          {choice("Kind", "as", BOARD_KINDS)}
          {choice("Dialect", "dialect", DIALECTS)}
          <label>
            Covered symbol
            <input
              type="text"
              value={options.covered ?? ""}
              onInput={(event) => setOptions({ ...options, covered: event.currentTarget.value || undefined })}
            />
          </label>
          <Check
            label="One board"
            value={options.join ?? false}
            onChange={(join) => setOptions({ ...options, join })}
          />
        </div>
      </details>
      <div class="row">
        <Button primary onClick={() => open(new Blob([text]), PASTED, options)}>
          Read
        </Button>
        <Button onClick={close}>Cancel</Button>
      </div>
    </Dialog>
  );
}

export function OpenDialog(): JSX.Element | null {
  return typed.value && <TextDialog {...typed.value} />;
}
