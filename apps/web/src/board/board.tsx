import { clamp, isValid, type Size, type Square } from "@sweeplab/core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { theme } from "../theme.js";
import { describeLook, type Look } from "./look.js";
import { MARGIN, paintBoard } from "./paint.js";
import { PALETTES } from "./palette.js";
import { listen, type PointerAction, type PointerHandlers } from "./pointer.js";
import { Sprites } from "./sprites.js";

export interface BoardProps {
  readonly size: Size;
  readonly lookAt: (row: number, col: number) => Look;
  /** What the board is, and its keys. */
  readonly label: string;
  readonly cursor: Square;
  /** Otherwise the cursor shows only once a key has moved it. */
  readonly showsCursor?: boolean;
  readonly onCursor: (square: Square) => void;
  readonly onClick?: (click: PointerAction, square: Square) => void;
  /** For drawing. Space and Enter are strokes too. */
  readonly onStroke?: PointerHandlers["stroke"];
  /** Says whether it took the key. */
  readonly onKey?: (key: string) => boolean;
  /** Whether covered squares sink under a held button. */
  readonly sinks?: boolean;
  /** Whether it begins small and whole, to be seen beside another. */
  readonly isSmall?: boolean;
  /** What stands beside the zoom buttons. */
  readonly children?: ComponentChildren;
}

/** In pixels. A board that would need smaller squares than a finger can hit scrolls, until it is zoomed out. */
const SIDES = { least: 3, usable: 22, small: 32, usual: 44, most: 64 } as const;
const ZOOM = 1.25;
const EDGE = 1000;
const MOVES: Readonly<Record<string, Square>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -EDGE],
  End: [0, EDGE],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

/** The one board of every screen: a canvas of what is in sight, for pointer, touch and keyboard. */
export function Board(props: BoardProps): JSX.Element {
  const { size, cursor, label, children } = props;
  const [holder, frame, canvas] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLCanvasElement>(null),
  ];
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [zoom, setZoom] = useState<number | "fit" | null>(props.isSmall ? "fit" : null);
  const [held, setHeld] = useState<Parameters<PointerHandlers["hold"]>[0]>(null);
  const [isByKey, setByKey] = useState(false);
  const fitting = Math.floor(
    Math.min(
      (room.width - MARGIN) / size.width,
      (room.height - MARGIN) / size.height,
      props.isSmall ? SIDES.small : SIDES.usual,
    ),
  );
  const side = clamp(
    zoom === "fit" ? fitting : (zoom ?? Math.max(fitting, SIDES.usable)),
    SIDES.least,
    SIDES.most,
  );
  const palette = PALETTES[theme.value];
  const sprites = useMemo(
    () => new Sprites(palette, Math.round(side * devicePixelRatio)),
    [palette, side, devicePixelRatio],
  );

  const lookAt = (row: number, col: number): Look => {
    const look = props.lookAt(row, col);
    const reach = held && Math.max(Math.abs(held.square[0] - row), Math.abs(held.square[1] - col));
    const isPressed =
      reach !== null &&
      look.face === "covered" &&
      reach <=
        (held?.click === "chord" || typeof props.lookAt(...(held?.square ?? cursor)).face === "number"
          ? 1
          : 0);
    return isPressed ? { face: "covered", accent: "pressed" } : look;
  };
  const paint = (): void => {
    if (canvas.current && frame.current)
      paintBoard(canvas.current, frame.current, {
        size,
        lookAt,
        cursor: props.showsCursor || isByKey ? cursor : null,
        palette,
        sprites,
        side,
      });
  };
  const newest = useRef({ props, side, paint });
  newest.current = { props, side, paint };

  useLayoutEffect(() => {
    const [outer, inner] = [holder.current as HTMLElement, frame.current as HTMLElement];
    const measure = (): void => {
      setRoom({ width: outer.clientWidth, height: Math.max(260, 0.76 * innerHeight) });
      newest.current.paint();
    };
    const observer = new ResizeObserver(measure);
    const done = new AbortController();
    const handlers: PointerHandlers = {
      squareAt({ clientX, clientY }) {
        const { left, top } = inner.getBoundingClientRect();
        const [x, y] = [clientX - left, clientY - top];
        const [row, col] = [y + inner.scrollTop, x + inner.scrollLeft].map((place) =>
          Math.floor((place - MARGIN) / newest.current.side),
        );
        const isInSight = Math.min(x, y) >= MARGIN && x < inner.clientWidth && y < inner.clientHeight;
        return isInSight && isValid(newest.current.props.size, row, col) ? [row, col] : null;
      },
      click(click, square) {
        setByKey(false);
        newest.current.props.onCursor(square);
        newest.current.props.onClick?.(click, square);
      },
      stroke: (square, isFirst) => newest.current.props.onStroke?.(square, isFirst),
      hold: (now) => setHeld(newest.current.props.sinks ? now : null),
    };
    listen(inner, handlers, done.signal);
    observer.observe(outer);
    addEventListener("resize", measure, { signal: done.signal });
    measure();
    return () => {
      observer.disconnect();
      done.abort();
    };
  }, []);

  // The board follows the cursor, but stays still under a pointer, which is always on a square in sight.
  useLayoutEffect(() => {
    const inner = frame.current as HTMLElement;
    const follow = (scroll: number, at: number, shown: number): number => {
      const isInSight = (at + 1) * side > scroll && at * side < scroll + shown - MARGIN;
      return isInSight && !isByKey
        ? scroll
        : clamp(scroll, (at + 2) * side + MARGIN - shown, (at - 1) * side);
    };
    inner.scrollTo(
      follow(inner.scrollLeft, cursor[1], inner.clientWidth),
      follow(inner.scrollTop, cursor[0], inner.clientHeight),
    );
  }, [cursor[0], cursor[1], side]);
  useLayoutEffect(paint);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (props.onKey?.(key)) event.preventDefault();
    else if (Object.hasOwn(MOVES, key))
      props.onCursor([
        clamp(cursor[0] + MOVES[key][0], 0, size.height - 1),
        clamp(cursor[1] + MOVES[key][1], 0, size.width - 1),
      ]);
    else if (key === " " || key === "Enter") {
      props.onStroke?.(cursor, true);
      props.onClick?.("open", cursor);
    } else if (key.toLowerCase() === "f") props.onClick?.("flag", cursor);
    else return;
    event.preventDefault();
    setByKey(true);
  };

  return (
    <div ref={holder} class="stack">
      <div
        ref={frame}
        class="board"
        role="application"
        aria-roledescription="board"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onScroll={paint}
      >
        <div style={{ width: `${MARGIN + side * size.width}px`, height: `${MARGIN + side * size.height}px` }}>
          <canvas ref={canvas} width={0} height={0} />
        </div>
      </div>
      <output class="unseen">{`Row ${cursor[0]}, column ${cursor[1]}: ${describeLook(props.lookAt(...cursor))}`}</output>
      <div class="row spread">
        <div>{children}</div>
        <div class="row zoom">
          <button type="button" aria-label="Zoom out" onClick={() => setZoom(Math.floor(side / ZOOM))}>
            −
          </button>
          <button
            type="button"
            aria-pressed={zoom === "fit"}
            onClick={() => setZoom(zoom === "fit" ? null : "fit")}
          >
            Fit
          </button>
          <button type="button" aria-label="Zoom in" onClick={() => setZoom(Math.ceil(side * ZOOM))}>
            +
          </button>
        </div>
      </div>
    </div>
  );
}
