// The controls that several screens use.
import type { Size } from "@sweeplab/core";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LONGEST_SIDE } from "./limits.js";

interface ButtonProps {
  readonly onClick: () => void;
  readonly disabled?: boolean;
  /** Makes it a switch. */
  readonly pressed?: boolean;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onClick, disabled, pressed, primary, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={() => onClick()}
    >
      {children}
    </button>
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
  /** With this, the field may be left empty, for a number that is unknown. */
  readonly onClear?: () => void;
  /** Takes each value as it is typed. Otherwise it waits for Enter, or for the focus to leave. */
  readonly isEager?: boolean;
}

/** A whole number. One out of range is refused where it stands. */
export function NumberField({
  label,
  value,
  min,
  max,
  onChange,
  onClear,
  isEager,
}: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const isSound = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const isCleared = (text: string): boolean => onClear !== undefined && text === "";
  const isWrong = typed !== null && !isSound(typed) && !isCleared(typed);
  useLayoutEffect(() => setTyped(null), [value]);
  const take = (text: string, isFinal: boolean): void => {
    setTyped(text);
    if (!isFinal && !isEager) return;
    if (isCleared(text) && value !== undefined) onClear?.();
    if (isSound(text) && Number(text) !== value) onChange(Number(text));
  };
  return (
    <label>
      {isWrong ? `${label}: ${min} to ${max}` : label}
      <input
        type="number"
        name={label}
        min={min}
        max={max}
        value={typed ?? value ?? ""}
        placeholder={onClear && "?"}
        aria-invalid={isWrong}
        onInput={(event) => take(event.currentTarget.value, false)}
        onChange={(event) => take(event.currentTarget.value, true)}
      />
    </label>
  );
}

interface SizeProps {
  readonly size: Size;
  readonly least?: number;
  readonly onChange: (size: Size) => void;
}

export function SizeFields({ size: { width, height }, least = 1, onChange }: SizeProps): JSX.Element {
  const range = { min: least, max: LONGEST_SIDE };
  return (
    <>
      <NumberField
        label="Width"
        value={width}
        {...range}
        onChange={(value) => onChange({ width: value, height })}
      />
      <NumberField
        label="Height"
        value={height}
        {...range}
        onChange={(value) => onChange({ width, height: value })}
      />
    </>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly T[];
  readonly onChange: (value: T) => void;
}

export function Choice<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
}

export function Check({
  label,
  value,
  onChange,
}: {
  readonly label: string;
  readonly value: boolean;
  readonly onChange: (value: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface CardProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Card({ title, children }: CardProps): JSX.Element {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** Open for as long as it is shown. */
export function Dialog({
  title,
  children,
  onClose,
}: CardProps & { readonly onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing gives the focus back.
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <Card title={title}>{children}</Card>
    </dialog>
  );
}

export function copy(text: string, onDone: (said: string) => void): void {
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => onDone("Copied."),
      () => onDone("The browser did not allow copying. Select the text, and copy it yourself."),
    );
}

export function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
