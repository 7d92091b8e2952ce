// Takes in whatever a person brings, and opens it on the screen that suits it.
import { type Signal, signal } from "@preact/signals";
import { messageOf, withMines } from "@sweeplab/core";
import { BOARD_KINDS, DIALECTS, type ReadBoardOptions } from "@sweeplab/formats";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { load } from "./analyse/editor.js";
import { Button, Check, Choice, Dialog } from "./controls.js";
import { errands } from "./engine/lane.js";
import { table } from "./play/table.js";
import { showReview } from "./review/state.js";
import { go, trouble } from "./route.js";

/** A refused file of up to this many bytes is shown as text, to be mended. */
const MOST_SHOWN = 200_000;
const PASTED = "pasted text";

/** The text in the dialog, while that is open, and why it was refused. */
const typed: Signal<{ readonly text: string; readonly cause?: string } | null> = signal(null);

export async function open(file: Blob, name: string, options: ReadBoardOptions = {}): Promise<void> {
  try {
    const opened = await errands.ask("read", file, name, options);
    typed.value = null;
    if (opened.kind === "position") load(opened.draft, opened);
    else if (opened.kind === "game") showReview(opened.reviewed);
    else {
      table.begin(
        { kind: "file", path: name, board: withMines(opened.layout), game: 0, start: null },
        opened.layout,
      );
      table.say("That is a layout, which shows every mine, so it is opened as a game.");
      go("play");
    }
  } catch (error) {
    const text = file.size <= MOST_SHOWN ? await file.text() : "\0";
    if (/[\0\ufffd]/.test(text)) trouble.value = `${name}: ${messageOf(error)}`;
    else typed.value = { text, cause: messageOf(error) };
  }
}

/** A drop or a paste. */
export function openTransfer(transfer: DataTransfer | null): void {
  const [file] = transfer?.files ?? [];
  const text = transfer?.getData("text/plain");
  if (file) void open(file, file.name);
  else if (text) void open(new Blob([text]), PASTED);
}

export function OpenButtons({ label }: { readonly label: string }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onPick = ({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void => {
    const [file] = currentTarget.files ?? [];
    if (file) void open(file, file.name);
    currentTarget.value = "";
  };
  return (
    <>
      <Button primary onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input ref={picker} type="file" hidden onChange={onPick} />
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

function TextDialog({ text: given, cause }: { readonly text: string; readonly cause?: string }): JSX.Element {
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
      {cause && (
        <p class="alert" role="alert">
          {cause}
        </p>
      )}
      <details open={cause?.includes("--")}>
        <summary>How to read it</summary>
        <div class="row">
          {choice("Kind (--as)", "as", BOARD_KINDS)}
          {choice("Dialect (--dialect)", "dialect", DIALECTS)}
          <label>
            Sign (--covered)
            <input
              type="text"
              value={options.covered ?? ""}
              onInput={(event) => setOptions({ ...options, covered: event.currentTarget.value || undefined })}
            />
          </label>
          <Check
            label="One board (--join)"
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
